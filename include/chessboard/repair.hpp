#pragma once

#include <chessboard/board.hpp>

#include <cstddef>
#include <optional>
#include <vector>

namespace chessboard {

/// Changes one cell from 0 to 1, or from 1 to 0.
struct Flip {
  std::size_t row = 0;
  std::size_t column = 0;

  bool operator==(const Flip&) const = default;
};

/// The fewest flips that make the board solvable, in reading order: none if it already is.
/// Gives nothing if that takes min(m, n) / 2 flips or more. O(mn) time, O(m + n) memory.
[[nodiscard]] std::optional<std::vector<Flip>> repair(const Board& board);

}  // namespace chessboard
