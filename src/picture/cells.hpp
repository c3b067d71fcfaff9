// Reads the cells of a proposed grid, and checks the board against the picture.
#pragma once

#include <variant>

#include "picture/bands.hpp"

namespace chessboard::picture {

/// What stopped a reading. A later one means that it came further.
enum class Obstacle { no_grid, cells_not_flat, not_two_colours, more_cells, marks, plain_line };

/// `cores` are the parts of the cells that no edge touches.
std::variant<Board, Obstacle> read_cells(const Picture& picture, const Grid& cores);

}  // namespace chessboard::picture
