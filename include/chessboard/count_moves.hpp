#pragma once

#include <chessboard/detail/grid.hpp>
#include <chessboard/detail/method.hpp>
#include <chessboard/detail/tuning.hpp>
#include <chessboard/moves.hpp>

namespace chessboard {

/// The fewest row and column swaps that make `rows` a chessboard, or -1 if none do. Its cells are
/// any two values that `==` tells apart; with a third, no swaps do. What is empty or ragged gets no
/// number. O(mn) time.
template <detail::Grid Rows>
[[nodiscard]] constexpr Moves count_moves(const Rows& rows) noexcept {
  return Moves(
      detail::with_cells(rows, [](const auto& cells) { return detail::fewest_swaps(cells); }));
}

}  // namespace chessboard
