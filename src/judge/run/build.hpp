#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "judge/run/process.hpp"
#include "judge/run/solution.hpp"
#include "judge/run/workspace.hpp"

namespace chessboard::judge {

/// Called every few milliseconds with what is going on. It may throw to stop the judge.
using Tick = std::function<void(std::string_view activity)>;

/// A solution and its language's files, in a temporary folder.
/// Whatever starts a process throws std::runtime_error if the machine cannot run it.
class Build {
 public:
  Build(const Solution& solution, Tick tick);

  /// The compiler's messages, if it fails.
  std::optional<std::string> compile();

  [[nodiscard]] Process start(Process::Output output,
                              const std::filesystem::path& input = "/dev/null") const;

  /// The first line that the toolchain prints of its version.
  [[nodiscard]] std::string version() const;

  /// `output` as the learner should see it: with their file's name, and nothing of ours.
  [[nodiscard]] std::string tidy(std::string output) const;

  [[nodiscard]] Form form() const { return solution_.form; }
  [[nodiscard]] const Workspace& workspace() const { return workspace_; }
  void tick(std::string_view activity) const { tick_(activity); }

 private:
  struct Result {
    bool succeeded = false;
    std::string output;
  };

  [[nodiscard]] Process start(Words command, Process::Output output,
                              const std::filesystem::path& input) const;
  [[nodiscard]] Result run_tool(const Words& command) const;

  const Solution& solution_;
  const Language& language_;
  const Language::Commands& commands_;
  Tick tick_;
  Workspace workspace_;
};

}  // namespace chessboard::judge
