// One board given to a solution, and what came of it.
#pragma once

#include <chessboard/board.hpp>

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "core/line.hpp"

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
  explicit Trial(const Board& cells);

  const Board* board;
  std::size_t n;
  std::array<Tally, 2> lines{};  ///< Column 0, which row swaps put in order, and row 0.
  int expected = -1;
  Kind kind = Kind::solved;
  std::optional<Part> part;           ///< None if either of two would do.
  std::optional<std::string> answer;  ///< None if the solution crashed, or met a limit.

  [[nodiscard]] bool passed() const { return answer == std::to_string(expected); }
  /// The answer, if it is a number.
  [[nodiscard]] std::optional<double> value() const;
};

}  // namespace chessboard::judge
