// The steps of the search that grid.cpp describes.
#pragma once

#include <variant>

#include "picture/grid.hpp"

namespace chessboard::picture {

/// A picture's brightness, made `scale` times smaller.
struct Greys {
  Greys(const Picture& picture, std::size_t smaller_by);

  std::size_t scale;
  std::size_t height;
  std::size_t width;
  std::vector<float> levels;
  float range = 0;  ///< From the darkest level to the lightest.
};

/// The edges that separate one row from the next, or one column from the next. Only long, straight
/// ones count: digits and labels have only short ones.
class Edges {
 public:
  /// An edge is a change of more than `step` between pixels `reach` away on either side.
  Edges(const Greys& greys, Axis axis, float step, std::size_t reach);

  /// What lies between the edges that are at least `length` long. A band that is thin beside that
  /// length, such as a grid line, counts as a part of the edge.
  [[nodiscard]] Strips bands(std::size_t length) const;

  /// Whether `band` has one colour from the first to the last of `others`, but for marks.
  [[nodiscard]] bool is_plain(Strip band, const Strips& others, std::size_t length) const;

 private:
  [[nodiscard]] float at(std::size_t along, std::size_t across) const {
    return greys_.levels[is_rows_ ? along * greys_.width + across : across * greys_.width + along];
  }

  const Greys& greys_;
  bool is_rows_;
  std::vector<std::size_t> longest_;  // The longest edge just before each row or column.
};

/// The bands of one axis as `count` equal cells, or nothing. Each strip is the part of its cell
/// that no edge touches. `extent` is the picture's.
Strips cut_into(const Strips& bands, std::size_t count, std::size_t extent, double least_pitch);

/// What stopped a reading. A later one means that it came further.
enum class Obstacle { no_grid, cells_not_flat, not_two_colours, more_cells, few_lines, plain_line };

/// Reads the cells from their `cores`, if they are flat and of two colours. With `weighs_outline`,
/// no other outline may fit the picture as well.
std::variant<Board, Obstacle> read_cells(const Picture& picture, const Grid& cores,
                                         bool weighs_outline);

}  // namespace chessboard::picture
