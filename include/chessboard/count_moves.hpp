// The whole method, in one page. docs/algorithm.md has the proof.
//
// In a chessboard, every row is row 0 or its opposite, and no swap changes that. If it holds,
// the board is a chessboard as soon as row 0 and column 0 alternate. Column swaps put row 0 in
// order, and row swaps column 0, so the two costs add.
#pragma once

#include <chessboard/detail/compare.hpp>
#include <chessboard/detail/grid.hpp>
#include <chessboard/moves.hpp>

#include <cstddef>
#include <iterator>
#include <optional>

namespace chessboard {
namespace detail {

/// An alternating pattern, and the swaps that a line needs to reach it.
struct Target {
  bool starts_with_one = false;
  std::size_t swaps = 0;
};

/// The cheaper pattern that swaps can make, or nothing if the line is unbalanced.
constexpr std::optional<Target> best_target(const Tally& line) {
  // Swaps keep the number of ones, so at odd length at most one pattern fits.
  const bool fits_0101 = line.ones == line.length / 2;
  const bool fits_1010 = line.ones == (line.length + 1) / 2;
  if (!fits_0101 && !fits_1010) return std::nullopt;

  // A swap moves at most one misplaced 1, and there is a misplaced 0 to pair with each.
  const std::size_t to_0101 = line.ones - line.ones_at_odd;
  const std::size_t to_1010 = line.ones_at_odd;
  const bool starts_with_one = fits_0101 && fits_1010 ? to_1010 < to_0101 : fits_1010;
  return Target{starts_with_one, starts_with_one ? to_1010 : to_0101};
}

/// The corner's value, and the first other one.
template <Grid Rows>
constexpr auto colours_of(const Rows& rows) {
  using Cell = CellOf<decltype(cells_in(*std::begin(rows)))>;
  const Cell zero = *std::begin(cells_in(*std::begin(rows)));
  for (const auto& row : rows) {
    for (const auto& cell : cells_in(row)) {
      if (!(cell == zero)) return Colours<Cell>{zero, cell};
    }
  }
  return Colours<Cell>{zero, zero};
}

/// Whether the `count` rows after `row` have this length.
constexpr bool have_length(auto row, std::size_t count, std::size_t length) {
  std::size_t faults = 0;
#pragma GCC unroll 4
  for (std::size_t k = 0; k < count; ++k) faults |= length_of(cells_in(*++row)) ^ length;
  return faults == 0;
}

/// `top` holds row 0, whose first cell is `colours.zero`.
constexpr Moves fewest_swaps(const Grid auto& rows, const auto& top, const auto colours) {
  Tally first_column{.length = 1};
  for (auto line = std::begin(rows); ++line != std::end(rows);) {
    const auto& held = *line;  // A view may make each row only for the moment.
    const auto& row = cells_in(held);
    if (length_of(row) != top.length) return {};
    const bool is_opposite = !(*std::begin(row) == colours.zero);
    if (!top.matches(row, colours, is_opposite)) [[unlikely]] {
      // A later row may still show that this is no board.
      const std::size_t later = length_of(rows) - first_column.length - 1;
      return have_length(line, later, top.length) ? Moves(-1) : Moves();
    }
    first_column.add(is_opposite);
  }
  // Row 0 has decided every other cell, so a third value can only be there.
  Tally first_row;
  if (!top.count(colours, first_row)) return Moves(-1);
  const auto across = best_target(first_row);
  const auto down = best_target(first_column);
  return Moves(across && down ? static_cast<int>(across->swaps + down->swaps) : -1);
}

}  // namespace detail

/// The fewest row and column swaps that make `rows` a chessboard, or -1 if none do. Its cells are
/// any two values that `==` tells apart; with a third, no swaps do. What is empty or ragged gets no
/// number. O(mn) time.
template <detail::Grid Rows>
[[nodiscard]] constexpr Moves count_moves(const Rows& rows) noexcept {
  if (std::size(rows) == 0) return {};
  const auto& first = *std::begin(rows);
  if (std::size(detail::cells_in(first)) == 0) return {};
  return detail::at_full_speed(detail::cells_in(first), [&rows](const auto& top) {
    return detail::fewest_swaps(rows, top, detail::colours_of(rows));
  });
}

}  // namespace chessboard
