// Watching a running solution. The caller brings the lines, the prints and the time.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "judge/batch.hpp"

namespace chessboard::judge {

/// The batch's boards as a driver reads them.
std::string driver_input(const Batch& batch);

/// Turns a driver's lines into an outcome, and holds the run to its limits.
class Monitor {
 public:
  explicit Monitor(const Batch& batch);

  /// Sets the time since the start. Call it before the lines that had come by then.
  void advance_to(Seconds now);
  /// Takes one of the lines in src/languages/README.md.
  void hear(std::string_view line);
  /// Ends the run if it is past a limit. Call it after the lines.
  void check_limits(std::size_t resident_bytes);
  /// Does nothing if the run is over already.
  void end(Outcome::End reason);

  [[nodiscard]] bool is_over() const { return is_over_; }
  Outcome& outcome() { return outcome_; }

 private:
  const Batch& batch_;
  Outcome outcome_;
  TraceReader reader_;
  Seconds now_{};
  Seconds board_start_;
  bool is_over_ = false;
};

/// Keeps the start and the end of a stream: prints come first, and a crash last.
class Prints {
 public:
  static constexpr std::size_t kept_bytes = 4096;  ///< From each end.

  /// `skipped` bytes from the middle of the stream came before `text`.
  void add(std::string_view text, std::size_t skipped = 0);

  [[nodiscard]] std::string text() const;
  [[nodiscard]] std::size_t bytes() const { return bytes_; }

 private:
  std::string kept_;
  std::size_t bytes_ = 0;
};

}  // namespace chessboard::judge
