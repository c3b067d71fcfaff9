// One board given to a solution, and what came of it.
#pragma once

#include <chessboard/board.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <iterator>
#include <optional>
#include <string_view>
#include <vector>

#include "core/line.hpp"
#include "judge/value.hpp"

namespace chessboard::judge {

/// Every board is of one kind. Each kind tests one part of the method.
enum class Kind : std::size_t {
  solved,
  row_swaps,
  column_swaps,
  both_swaps,
  odd_rectangle,      ///< It has one, while row 0 and column 0 are balanced.
  unbalanced_row,     ///< Row 0 is, and that is its only fault.
  unbalanced_column,  ///< The same for column 0.
  several_faults,
};

inline constexpr std::array<std::string_view, 8> kind_names = {
    "solved",        "row-swaps",      "column-swaps",      "both-swaps",
    "odd-rectangle", "unbalanced-row", "unbalanced-column", "several-faults"};

/// The parts of the method, each of which decides some boards.
enum class Part { rectangles, balance, count };

struct Trial {
  /// `cells` must outlive it.
  explicit Trial(const Board& cells);

  const Board& board;
  std::size_t n;
  Tally first_column{};  ///< Row swaps put it in order.
  Tally first_row{};
  int expected = -1;
  Kind kind = Kind::solved;
  std::optional<Part> part;  ///< None if either of two would do.
  bool was_tried = false;
  bool was_spared = false;      ///< Left out to save time, which is no fault of the solution.
  bool was_late = false;        ///< It, or a board like it, met the time limit.
  std::optional<Value> answer;  ///< None if the solution crashed, or met a limit.

  [[nodiscard]] bool is_right() const { return answer && answer->integer == expected; }
  [[nodiscard]] std::optional<double> number() const {
    return answer ? answer->number : std::nullopt;
  }
};

/// In order of size.
using Trials = std::vector<const Trial*>;

Trials where(const Trials& trials, auto holds) {
  Trials chosen;
  std::copy_if(trials.begin(), trials.end(), std::back_inserter(chosen),
               [&](const Trial* trial) { return holds(*trial); });
  return chosen;
}

bool all(const Trials& trials, auto holds) {
  return std::all_of(trials.begin(), trials.end(),
                     [&](const Trial* trial) { return holds(*trial); });
}

inline bool was_tried(const Trial& trial) { return trial.was_tried; }
inline bool has_answer(const Trial& trial) { return trial.answer.has_value(); }
inline bool has_failed(const Trial& trial) { return !trial.is_right(); }

}  // namespace chessboard::judge
