// The one pass that `moves_to_chessboard` makes over its cells. Unlike `count_moves`, it checks
// every cell, so it never stops early.
#pragma once

#include <cstddef>
#include <vector>

#include "core/line.hpp"

namespace chessboard {

using Cells = std::vector<std::vector<int>>;

/// A scan gives the fewest swaps, -1, or this for cells that are ragged or not binary.
inline constexpr int not_a_board = -2;

/// Row 0 must have a cell. For a square whose side is `known` at compile time, the loops go away.
template <std::size_t known = 0>
int scan_plain(const Cells& cells) {
  const int* const top = cells[0].data();
  const std::size_t columns = known > 0 ? known : cells[0].size();
  // With no branch on a cell, a compiler can use vectors for the inner loop.
  int all_cells = 0;
  int all_xors = 0;
  Tally first_column;
  for (std::size_t r = 0; r < (known > 0 ? known : cells.size()); ++r) {
    const std::vector<int>& row = cells[r];
    if (row.size() != columns) return not_a_board;
    for (std::size_t c = 0; c < columns; ++c) {
      all_cells |= row[c];
      all_xors |= top[0] ^ top[c] ^ row[0] ^ row[c];
    }
    first_column.add((row[0] & 1) != 0);
  }
  if ((all_cells & ~1) != 0) return not_a_board;
  if (all_xors != 0) return -1;
  Tally first_row;
  for (std::size_t c = 0; c < columns; ++c) first_row.add((top[c] & 1) != 0);
  return detail::total_cost(first_row, first_column).value_or(-1);
}

inline constexpr std::size_t fewest_fast_columns = 8;

/// The same for rows of at least that many cells, with AVX2 where the processor has it.
int scan_fast(const Cells& cells);

}  // namespace chessboard
