// Where a board's cells lie in a picture.
#pragma once

#include <chessboard/board.hpp>

#include <vector>

#include "picture/picture.hpp"
#include "stream/sink.hpp"

namespace chessboard::picture {

/// The pixels of one row or column of cells, without any grid line.
struct Strip {
  std::size_t begin = 0;
  std::size_t end = 0;

  [[nodiscard]] std::size_t width() const { return end - begin; }
  [[nodiscard]] std::size_t middle() const { return (begin + end) / 2; }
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

/// Finds a board of this `size` in an upright picture. Throws InputError, with the cause, if the
/// picture does not show one.
Reading read_board(const Picture& picture, Size size);

/// Reads squares of `side` pixels. Throws InputError as `read_board` does.
Reading read_squares(const Picture& picture, std::size_t side);

}  // namespace chessboard::picture
