// Boards that all differ.
#pragma once

#include <cstdint>
#include <unordered_set>
#include <vector>

#include "generate/generate.hpp"

namespace chessboard::generate {

/// Gives the boards of `make_board` in their order, without the repeats.
class DistinctBoards {
 public:
  /// Throws std::invalid_argument if fewer than `count` exist, or if they are too many to hold.
  DistinctBoards(const Recipe& recipe, std::uint64_t count);

  /// Call it at most `count` times.
  Board next(Random& random);

 private:
  Recipe recipe_;
  std::unordered_set<std::vector<bool>> seen_;
};

}  // namespace chessboard::generate
