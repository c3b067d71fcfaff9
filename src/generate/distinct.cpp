#include "generate/distinct.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include "stream/limits.hpp"

namespace chessboard::generate {
namespace {

constexpr std::uint64_t max_boards = 1'000'000;

/// Counts are doubles, which cannot wrap around. Below this they are exact.
constexpr double countless = 1e12;

double choose(std::size_t n, std::size_t k) {
  double ways = 1;
  for (std::size_t i = 0; i < std::min(k, n - k) && ways < countless; ++i) {
    ways = ways * static_cast<double>(n - i) / static_cast<double>(i + 1);
  }
  return ways;
}

// How many lines each function of generate.hpp can give.

double balanced(std::size_t length) {
  return choose(length, length / 2) * (length % 2 == 0 ? 1 : 2);
}

double unbalanced(std::size_t length) {
  return length < 2 ? 0 : 2 * choose(length, length / 2 - 1);
}

double with_cost(std::size_t length, std::size_t cost) {
  if (cost > highest_cost(length)) return 0;
  const double patterns = 4 * cost == length ? 1 : 2;  // Halfway, both give the same lines.
  return patterns * choose((length + 1) / 2, cost) * choose(length / 2, cost);
}

// A column and a row make a board, and their opposites make the same one: hence each "/ 2".

double solvable(Size size) { return balanced(size.rows) * balanced(size.columns) / 2; }

double with_moves(Size size, std::size_t moves) {
  double boards = 0;
  for (std::size_t row_swaps = 0; row_swaps <= moves; ++row_swaps) {
    boards += with_cost(size.rows, row_swaps) * with_cost(size.columns, moves - row_swaps) / 2;
  }
  return boards;
}

/// Two solvable boards differ in at least min(m, n) cells, so only thin ones share a near miss.
double near_misses(Size size) {
  const auto [width, length] = std::minmax(size.rows, size.columns);
  const bool is_odd = length % 2 == 1;
  const double cells = static_cast<double>(width) * static_cast<double>(length);
  if (width == 1) return unbalanced(length) + (is_odd ? balanced(length) : 0);
  // One pair of cells is 00 or 11, and the other pairs are one short of a balanced line.
  if (width == 2) return cells * (balanced(length - 1) + (is_odd ? unbalanced(length - 1) : 0));
  return cells * solvable(size);
}

double boards_of(const Recipe& recipe) {
  const auto [rows, columns] = recipe.size;
  switch (recipe.kind) {
    case Kind::solvable:
      return recipe.moves ? with_moves(recipe.size, *recipe.moves) : solvable(recipe.size);
    case Kind::near_miss: return near_misses(recipe.size);
    case Kind::unbalanced:
      return (unbalanced(rows) * balanced(columns) + balanced(rows) * unbalanced(columns)) / 2;
    case Kind::random: break;
  }
  return std::exp2(static_cast<double>(rows) * static_cast<double>(columns));
}

std::vector<bool> bits_of(const Board& board) {
  std::vector<bool> bits(board.rows() * board.columns());
  auto bit = bits.begin();
  for (std::size_t r = 0; r < board.rows(); ++r) {
    for (std::size_t c = 0; c < board.columns(); ++c) *bit++ = board.at(r, c);
  }
  return bits;
}

}  // namespace

DistinctBoards::DistinctBoards(const Recipe& recipe, std::uint64_t count) : recipe_(recipe) {
  require_possible(recipe);
  const auto [rows, columns] = recipe.size;
  const double existing = boards_of(recipe);
  if (existing < std::min(static_cast<double>(count), countless)) {
    throw std::invalid_argument(
        fmt::format("only {:.0f} different {}x{} boards of this kind exist; lower --count, or "
                    "leave out --distinct",
                    existing, rows, columns));
  }
  if (count > max_boards || count * rows * columns > max_held_cells) {
    throw std::invalid_argument(
        fmt::format("--distinct remembers at most {} boards, with {} cells in all; lower --count "
                    "or --size, or leave out --distinct",
                    max_boards, max_held_cells));
  }
}

// Within one split of the moves between rows and columns, all boards are about equally likely.
// So even the last of N boards takes only about N tries for each split.
Board DistinctBoards::next(Random& random) {
  while (true) {
    Board board = make_board(recipe_, random);
    if (seen_.insert(bits_of(board)).second) return board;
  }
}

}  // namespace chessboard::generate
