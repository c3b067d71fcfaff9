// Within the bound, the damaged cells are a minority of every column, and of every two rows. So
// majority votes find the healthy board, if there is one.
#include <chessboard/repair.hpp>

#include <bit>

#include "core/bits.hpp"
#include "core/flips.hpp"
#include "core/line.hpp"

namespace chessboard {
namespace {

std::size_t differences(PackedRow a, PackedRow b) {
  std::size_t count = 0;
  for (std::size_t w = 0; w < a.size(); ++w) {
    count += static_cast<std::size_t>(std::popcount(a[w] ^ b[w]));
  }
  return count;
}

}  // namespace

std::optional<Flips> repair(const Board& board) {
  const std::size_t rows = board.rows();
  const std::size_t columns = board.columns();

  // Is each row more like row 0, or its opposite? It then votes on the cells of a healthy row 0.
  std::vector<bool> is_opposite(rows);
  std::vector<std::size_t> votes_for_one(columns);
  Tally down;
  for (std::size_t r = 0; r < rows; ++r) {
    const PackedRow row = board.row(r);
    const bool opposite = 2 * differences(row, board.row(0)) > columns;
    for (std::size_t c = 0; c < columns; ++c)
      votes_for_one[c] += bit_at(row, c) != opposite ? 1U : 0U;
    is_opposite[r] = opposite;
    down.add(opposite);
  }
  const auto healthy_top = [&](std::size_t c) { return 2 * votes_for_one[c] > rows; };
  Tally across;
  for (std::size_t c = 0; c < columns; ++c) across.add(healthy_top(c));
  if (rows == 0 || !best_target(down) || !best_target(across)) return std::nullopt;

  Flips flips;
  for (std::size_t r = 0; r < rows; ++r) {
    const PackedRow row = board.row(r);
    for (std::size_t c = 0; c < columns; ++c) {
      if (bit_at(row, c) == (healthy_top(c) != is_opposite[r])) continue;
      if (flips.size() == most_flips(board)) return std::nullopt;
      flips.push_back({r, c});
    }
  }
  return flips;
}

}  // namespace chessboard
