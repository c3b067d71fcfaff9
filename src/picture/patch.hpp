// Samples from a small rectangle of a picture.
#pragma once

#include <algorithm>
#include <array>

#include "picture/grid.hpp"

namespace chessboard::picture {

auto median_of(auto values) {
  const auto middle = values.begin() + std::ssize(values) / 2;
  std::nth_element(values.begin(), middle, values.end());
  return *middle;
}

struct Patch {
  /// It is sampled at this many rows and columns. The outer ones are its rim.
  static constexpr std::size_t side = 7;

  Patch(Strip rows, Strip columns, auto level_at) {
    const auto place = [](Strip strip, std::size_t k) {
      return strip.begin + (2 * k + 1) * strip.width() / (2 * side);
    };
    for (std::size_t k = 0; k < samples.size(); ++k) {
      samples[k] = level_at(place(rows, k / side), place(columns, k % side));
    }
  }

  /// The colour along the top, the bottom, the left and the right. A median sees no thin mark.
  [[nodiscard]] std::array<float, 4> sides() const {
    const auto along = [&](std::size_t first, std::size_t stride) {
      std::array<float, side> line{};
      for (std::size_t k = 0; k < side; ++k) line[k] = samples[first + k * stride];
      return median_of(line);
    };
    return {along(0, 1), along(side * (side - 1), 1), along(0, side), along(side - 1, side)};
  }

  std::array<float, side * side> samples{};
};

}  // namespace chessboard::picture
