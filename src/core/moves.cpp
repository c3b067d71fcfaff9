#include <chessboard/solve.hpp>

#include <array>

#include "core/scan.hpp"

namespace chessboard {

namespace {

int scan(const Cells& cells) {
  static constexpr std::array<int (*)(const Cells&), fewest_fast_columns - 1> squares = {
      scan_plain<1>, scan_plain<2>, scan_plain<3>, scan_plain<4>,
      scan_plain<5>, scan_plain<6>, scan_plain<7>};
  const std::size_t columns = cells.empty() ? 0 : cells[0].size();
  if (columns == 0) return not_a_board;
  if (columns >= fewest_fast_columns) return scan_fast(cells);
  return columns == cells.size() ? squares[columns - 1](cells) : scan_plain(cells);
}

}  // namespace

int moves_to_chessboard(const Cells& cells) {
  const int moves = scan(cells);
  // The slower way throws, and names the place.
  return moves != not_a_board ? moves : moves_of(solve(Board::from_cells(cells)));
}

}  // namespace chessboard
