#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "languages/compilation.hpp"
#include "run/process.hpp"
#include "run/solution.hpp"
#include "run/workspace.hpp"

namespace chessboard::run {

/// A solution and its language's files, in a temporary folder.
/// Whatever starts a process throws std::runtime_error if the machine cannot run it.
class Build {
 public:
  Build(const Solution& solution, judge::Form form, Tick tick);

  /// Compiles, unless it is ready for this batch. It gives what went wrong, if anything.
  std::optional<judge::Outcome> compile_for(const judge::Batch& batch);

  [[nodiscard]] Process start(const judge::Batch& batch, Process::Output output,
                              const std::filesystem::path& input = "/dev/null",
                              std::size_t share = 0) const;

  /// The first line that the toolchain prints of its version.
  [[nodiscard]] std::string version() const;

  /// The outcome of a run, as the learner should see it.
  [[nodiscard]] judge::Outcome finished(judge::Outcome outcome) const;

  /// After a failure with this `output`: throws if the machine may be its cause.
  void require_sound_machine(const std::string& output) const;

  [[nodiscard]] const Workspace& workspace() const { return workspace_; }
  void tick(std::string_view activity) const { tick_(activity); }

 private:
  [[nodiscard]] Process start(Process::Options options) const;
  [[nodiscard]] std::filesystem::path shared_folder() const;
  [[nodiscard]] std::string without_folder(std::string output) const;
  [[nodiscard]] languages::Compilation::Result run_tool(const Words& command,
                                                        const std::filesystem::path& folder) const;

  const Solution& solution_;
  judge::Form form_;
  const Language& language_;
  const Language::Commands& commands_;
  Tick tick_;
  languages::Compilation compilation_;
  Workspace workspace_;
  std::filesystem::path shared_;
};

}  // namespace chessboard::run
