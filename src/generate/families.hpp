// Boards to test a solution with. Random boards are almost never solvable, so these are built
// solvable, and spoilt one way at a time.
#pragma once

#include <chessboard/board.hpp>

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

namespace chessboard::generate {

/// The n×n board whose cell (r, c) is `cell(r, c)`.
Board tabulate(std::size_t n, auto cell) {
  Board board(n, n);
  for (std::size_t r = 0; r < n; ++r) {
    for (std::size_t c = 0; c < n; ++c) board.set(r, c, cell(r, c));
  }
  return board;
}

struct Sample {
  std::string_view family;  ///< Such as "flipped-last-row".
  Board board;
};

/// A few n×n boards of each family, for n >= 2. They depend on n and the seed alone.
std::vector<Sample> samples(std::size_t n, std::uint64_t seed = 0);

/// One of those for each family. `turn` chooses among the family's variants.
std::vector<Sample> one_of_each_family(std::size_t n, std::size_t turn, std::uint64_t seed = 0);

/// All 2^(n·n) boards, for n <= 4.
std::vector<Board> every_board(std::size_t n);

/// All solvable n×n boards. There are about 4^n / n of them.
std::vector<Board> every_solvable_board(std::size_t n);

}  // namespace chessboard::generate
