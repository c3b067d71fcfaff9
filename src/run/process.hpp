#pragma once

#include <sys/types.h>

#include <array>
#include <chrono>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "judge/monitor.hpp"
#include "run/usage.hpp"

namespace chessboard::run {

/// A child process in a group of its own, with no shell. The whole group ends when this is
/// destroyed.
class Process {
 public:
  /// Where standard output goes. Standard error is always kept.
  enum class Output { with_errors, apart };

  struct Options {
    std::vector<std::string> command;
    std::vector<std::string> environment{};  ///< NAME=value, NAME+=value, or NAME to unset it.
    std::filesystem::path folder;
    std::filesystem::path input = "/dev/null";
    Output output = Output::with_errors;
    /// A solution, unlike a compiler, leaves nothing in a sandbox's `folder` but its answers.
    bool is_solution = false;
    std::vector<std::filesystem::path> in_memory{};  ///< A sandbox's temporary folders.
    /// It gets none of our environment, but for NAME+=. It runs another command, which ends a
    /// moment after it, and gives that one's signal as a status of 128 more.
    bool is_sandbox = false;
  };

  struct Exit {
    bool is_success = false;
    std::string words;  ///< Such as "exit status 1", or "Aborted".
  };

  struct Printed {
    std::string errors;
    std::string apart;
    std::size_t bytes = 0;
  };

  /// Throws std::system_error if the command cannot be run.
  explicit Process(Options options);
  ~Process();
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;

  /// Collects output for a few milliseconds at most, and says how the process ended, if it has.
  std::optional<Exit> poll();

  /// What it and its descendants have used, as of a recent `poll`. One that only waits must end
  /// too, so the time includes a part of its waiting. Outside Linux, it is the time on the clock.
  [[nodiscard]] const Usage& usage() const { return usage_; }

  /// Ends the group.
  Printed finish();

  [[nodiscard]] bool has_read_input() const;

 private:
  using Clock = std::chrono::steady_clock;

  /// The reading end of a pipe.
  struct Capture {
    int descriptor = -1;
    judge::Prints prints;

    void collect();
    void close();
  };

  void measure();
  void end();

  bool is_sandbox_;
  std::vector<std::filesystem::path> in_memory_;
  int input_;
  pid_t pid_ = 0;
  std::array<Capture, 2> captures_;
  Clock::time_point start_ = Clock::now();
  Clock::time_point measured_ = start_;
  Seconds waited_{};
  Usage usage_;
};

}  // namespace chessboard::run
