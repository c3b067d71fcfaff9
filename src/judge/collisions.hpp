#pragma once

#include <chessboard/board.hpp>

#include <cstddef>
#include <vector>

#include "generate/random.hpp"

namespace chessboard::judge {

/// Impossible boards on which a third kind of row, or of column, has the hash of the first. The
/// hashes are polynomials in 2, 10, 31 or 131, modulo 2^32 or 10^9 + 7, read from either end.
std::vector<Board> boards_with_equal_hashes(std::size_t n, generate::Random& random);

}  // namespace chessboard::judge
