// THE METHOD: the fewest row and column swaps that make a board a chessboard.
//
// 1. In a chessboard, every row is row 0 or its opposite. No swap changes that, so a board
//    without it is impossible.
// 2. A board with it is a chessboard as soon as row 0 and column 0 alternate.
// 3. Only column swaps put row 0 in order, and only row swaps column 0. A swap of the other kind
//    at most turns the whole line into its opposite, which costs the same. So the two costs add.
#pragma once

#include <cstddef>
#include <iterator>
#include <optional>

namespace chessboard::detail {

inline constexpr int impossible = -1;
inline constexpr int no_board = -2;

/// All that the cost of a line, a row or a column, depends on.
struct Tally {
  std::size_t length = 0;
  std::size_t ones = 0;
  std::size_t ones_at_odd = 0;

  constexpr void add(bool cell) {
    const auto one = static_cast<std::size_t>(cell);
    ones += one;
    ones_at_odd += one * (length % 2);
    ++length;
  }
};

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

constexpr int swaps_for_both(const Tally& first_row, const Tally& first_column) {
  const auto across = best_target(first_row);
  const auto down = best_target(first_column);
  return across && down ? static_cast<int>(across->swaps + down->swaps) : impossible;
}

/// The first cell that is not `value`, or `value` if there is none.
template <typename Cell>
constexpr Cell other_than(const Cell& value, const auto& rows) {
  for (const auto& row : rows) {
    for (const auto& cell : row) {
      if (!(cell == value)) return cell;
    }
  }
  return value;
}

constexpr int plain_swaps(const auto& rows) {
  if (std::size(rows) == 0) return no_board;
  const auto& top = *std::begin(rows);
  for (const auto& row : rows) {
    if (std::size(row) == 0 || std::size(row) != std::size(top)) return no_board;
  }

  // It does not matter which colour is which, so call the corner's 0.
  const std::iter_value_t<decltype(std::begin(top))> zero = *std::begin(top);
  const auto one = other_than(zero, rows);

  Tally first_row;
  for (const auto& cell : top) first_row.add(!(cell == zero));

  Tally first_column;
  for (const auto& row : rows) {
    const bool is_opposite = !(*std::begin(row) == zero);
    first_column.add(is_opposite);
    auto above = std::begin(top);
    for (const auto& cell : row) {
      const bool is_zero = (*above == zero) != is_opposite;
      if (!(cell == (is_zero ? zero : one))) return impossible;
      ++above;
    }
  }
  return swaps_for_both(first_row, first_column);
}

template <typename Rows>
constexpr int fewest_swaps(const Rows& rows) {
  return plain_swaps(rows);
}

}  // namespace chessboard::detail
