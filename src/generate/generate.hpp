#pragma once

#include <chessboard/board.hpp>

#include <cstddef>
#include <optional>

#include "generate/lines.hpp"
#include "generate/random.hpp"
#include "stream/sink.hpp"

namespace chessboard::generate {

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
