// Where a board's cells lie in a picture.
#pragma once

#include <chessboard/board.hpp>

#include <cstddef>
#include <optional>
#include <vector>

#include "picture/picture.hpp"
#include "stream/shape.hpp"

namespace chessboard::picture {

/// The pixels of one row or column of cells, without any grid line.
struct Strip {
  std::size_t begin = 0;
  std::size_t end = 0;

  [[nodiscard]] std::size_t width() const { return end - begin; }
  [[nodiscard]] std::size_t middle() const { return (begin + end) / 2; }
  bool operator==(const Strip&) const = default;
};

using Strips = std::vector<Strip>;

struct Grid {
  Strips rows;
  Strips columns;
};

struct Reading {
  Grid grid;
  Board board;
};

/// Reads squares of `cell` pixels, or else finds a board of this `shape` in an upright picture.
/// Throws InputError, with the cause, if it cannot be sure of the board.
Reading read_board(const Picture& picture, const Shape& shape, std::optional<std::size_t> cell);

}  // namespace chessboard::picture
