// Cuts a picture at its edges into bands, which are the lines of pixels between two edges.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "picture/grid.hpp"

namespace chessboard::picture {

/// A picture's brightness along one axis: `along` counts its rows or columns, `across` the others.
struct View {
  const Picture& picture;
  Axis axis;

  [[nodiscard]] std::size_t length() const {
    return axis == Axis::row ? picture.rows.size() : picture.width;
  }
  [[nodiscard]] View turned() const {
    return {picture, axis == Axis::row ? Axis::column : Axis::row};
  }
  [[nodiscard]] float at(std::size_t along, std::size_t across) const {
    const std::size_t y = axis == Axis::row ? along : across;
    const std::size_t x = axis == Axis::row ? across : along;
    return static_cast<float>(brightness(picture, &picture.rows[y][x * picture.pixel_bytes()]));
  }
};

/// An edge is a change of more than `step` between pixels up to 2^`blur` away on either side.
struct EdgeRule {
  static constexpr std::size_t blurs = 5;

  float step = 0;
  std::size_t blur = 0;

  /// How much wider than it is this rule sees an edge.
  [[nodiscard]] std::size_t spread() const { return (std::size_t{2} << blur) - 2; }
};

/// What evenly spread scan lines show along one axis.
struct Scan {
  explicit Scan(const View& view);

  /// None if some change is neither clearly an edge nor clearly noise.
  [[nodiscard]] std::vector<Strip> bands(const EdgeRule& rule) const;

  /// For each blur, the largest change on any scan line just before each pixel.
  std::array<std::vector<float>, EdgeRule::blurs> changes;
  float contrast = 0;
  /// The runs of one exact colour. They are measured only while there are `two_colours`.
  bool two_colours = true;
  double mean_run = 0;
  std::size_t shortest_run = SIZE_MAX;
  std::size_t run_factor = 0;  ///< Divides the length of every run.
};

/// Whether no edge crosses the middle of `band`, from the first to the last of `others`.
bool is_plain(const View& view, Strip band, const std::vector<Strip>& others, const EdgeRule& rule);

}  // namespace chessboard::picture
