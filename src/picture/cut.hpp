// Cuts the bands of one axis into equal cells.
#pragma once

#include <optional>

#include "picture/bands.hpp"

namespace chessboard::picture {

struct Cut {
  Strips strips{};
  Strips cores{};  ///< The part of each strip that no edge touches.
  double pitch = 0;
  bool has_grid_lines = false;  ///< Every two cells have a gap between them.
};

/// Into `count` cells, or else the fewest, with a border at every edge. `extent` is the picture's.
std::optional<Cut> cut_into(const Strips& bands, std::optional<std::size_t> count,
                            std::size_t extent);

}  // namespace chessboard::picture
