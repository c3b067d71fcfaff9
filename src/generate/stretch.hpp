// Large impossible boards that pass weak checks. Each is a small one with its lines repeated, so
// it has few kinds of line, and its row 0 and column 0 can be balanced.
#pragma once

#include <chessboard/board.hpp>

#include <cstddef>
#include <optional>
#include <vector>

#include "generate/generate.hpp"

namespace chessboard::generate {

/// 4×4 chessboards with a block of cells flipped. On each axis the block takes line 2, line 3, both
/// of them, or every odd line. So there is one wrong cell (in the first board), two kinds of row
/// that agree in a column or two, four kinds of row, and in the last board only two kinds of row
/// and two of column.
const std::vector<Board>& small_faults();

/// Which of a small board's four lines stands at each of n >= 4 places. Even and odd ones are
/// balanced. Lines 2 and 3 stand side by side from `place`; with none, there are many of each.
Line stretch(std::size_t n, std::optional<std::size_t> place, Random& random);

/// Its colours may be exchanged.
Board stretched(const Board& small, const Line& rows, const Line& columns, Random& random);

}  // namespace chessboard::generate
