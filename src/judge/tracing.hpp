#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "judge/board_report.hpp"
#include "judge/source.hpp"

namespace chessboard::judge {

/// Values are asked for in stretches of this many steps.
inline constexpr std::size_t stretch_steps = 500;

/// Runs the board that is shown again, to see what the call did. A run counts only if it has the
/// same result, and nothing else is learnt from it.
class Tracing {
 public:
  /// `alone` is the batch that had the result `shown`, and `limit` the time for one board.
  Tracing(const SourceFile& source, Batch alone, BoardReport shown, Seconds limit);

  [[nodiscard]] const Batch* next() const { return is_over_ ? nullptr : &batch_; }
  void take(const Outcome& outcome);
  /// Asks for one more run, which tells only the stretch that has this step in its middle.
  void ask_around(std::size_t step);

  [[nodiscard]] const Trace& trace() const { return shown_.trace; }
  [[nodiscard]] const std::vector<Step>& steps_around() const { return around_.value(); }

 private:
  struct Stretch {
    std::size_t first;
    std::size_t last;
  };

  void ask();
  /// Says whether the report lacks any values.
  bool want_values_for_report();

  const SourceFile& source_;
  Batch batch_;
  BoardReport shown_;
  std::vector<Stretch> wanted_;
  std::optional<std::vector<Step>> around_;
  bool has_trace_ = false;
  bool is_over_ = false;
};

}  // namespace chessboard::judge
