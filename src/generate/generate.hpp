// Random boards. One with two kinds of row is row[c] ^ column[r], so two random lines make it.
#pragma once

#include <chessboard/board.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "generate/random.hpp"
#include "stream/sink.hpp"

namespace chessboard::generate {

/// One cell an element.
using Line = std::vector<std::uint8_t>;

/// The highest cost of a balanced line. At even length, the cheaper of two patterns counts.
constexpr std::size_t highest_cost(std::size_t length) {
  return length % 2 == 0 ? length / 4 : length / 2;
}

Line balanced_line(std::size_t length, Random& random);

/// A balanced line that takes exactly `cost` <= highest_cost(length) swaps.
Line line_with_cost(std::size_t length, std::size_t cost, Random& random);

/// A line that just fails to be balanced. `length` is at least 2.
Line unbalanced_line(std::size_t length, Random& random);

enum class Kind {
  solvable,
  near_miss,   ///< A solvable board with one cell flipped.
  unbalanced,  ///< Two kinds of row, but either row 0 or column 0 just fails to be balanced.
  random,
};

struct Recipe {
  Size size;
  Kind kind = Kind::solvable;
  std::optional<std::size_t> moves{};  ///< The exact answer, for a solvable board.
};

constexpr std::size_t largest_answer(Size size) {
  return highest_cost(size.rows) + highest_cost(size.columns);
}

/// Throws std::invalid_argument, saying why, if no board fits `recipe`.
void require_possible(const Recipe& recipe);

/// Streams one board to `sink`, holding O(m + n).
void write_board(const Recipe& recipe, Random& random, Sink& sink);

Board make_board(const Recipe& recipe, Random& random);

}  // namespace chessboard::generate
