#include <cmath>

#include "picture/patch.hpp"
#include "picture/search.hpp"

namespace chessboard::picture {

/// Anything thinner is a thin grid line, or the ripple beside a JPEG's edge.
constexpr std::size_t thinnest_band = 3;
/// A grid line takes at most this part of the length of a cell's edge.
constexpr double thickest_line = 0.4;
/// The least difference between two colours, as a part of the picture's range.
constexpr float least_change = 0.15F;

Greys::Greys(const Picture& picture, std::size_t smaller_by)
    : scale(smaller_by), height(picture.rows.size() / scale), width(picture.width / scale) {
  // The diagonal of a block crosses every line through it, at a fraction of the whole block's cost.
  levels.resize(height * width);
  for (std::size_t y = 0; y < height * scale; ++y) {
    for (std::size_t x = 0; x < width; ++x) {
      levels[y / scale * width + x] += picture.level(y, x * scale + y % scale);
    }
  }
  if (!levels.empty()) range = std::ranges::max(levels) - std::ranges::min(levels);
}

Edges::Edges(const Greys& greys, Axis axis, float step, std::size_t reach)
    : greys_(greys), is_rows_(axis == Axis::row), longest_(is_rows_ ? greys.height : greys.width) {
  // An edge lasts while the same side stays the lighter one. Its sign says which.
  std::vector<int> runs(longest_.size());
  for (std::size_t y = 0; y < greys.height; ++y) {
    for (std::size_t x = 0; x < greys.width; ++x) {
      const std::size_t k = is_rows_ ? y : x;
      const std::size_t across = is_rows_ ? x : y;
      const float change =
          at(std::min(k + reach, longest_.size()) - 1, across) - at(k - std::min(k, reach), across);
      int& run = runs[k];
      run = change > step ? std::max(run, 0) + 1 : std::min(run, 0) - 1;
      if (std::abs(change) <= step) run = 0;
      longest_[k] = std::max(longest_[k], static_cast<std::size_t>(std::abs(run)));
    }
  }
}

Strips Edges::bands(std::size_t length) const {
  const auto thinnest = std::max(
      thinnest_band, static_cast<std::size_t>(thickest_line * static_cast<double>(length)));
  Strips found;
  for (std::size_t begin = 0, k = 1; k <= longest_.size(); ++k) {
    if (k < longest_.size() && longest_[k] < length) continue;
    if (k - begin >= thinnest) found.push_back({begin, k});
    begin = k;
  }
  return found;
}

bool Edges::is_plain(Strip band, const Strips& others, std::size_t length) const {
  const auto level_at = [&](std::size_t along, std::size_t across) { return at(along, across); };
  const Strip whole{others.front().begin, others.back().end};
  // A median sees the cells, whatever marks they have.
  const std::size_t half = std::max(length / 2, thinnest_band);
  std::vector<float> medians;
  for (std::size_t k = whole.begin; k + half <= whole.end; k += (half + 1) / 2) {
    medians.push_back(median_of(Patch(band, {k, k + half}, level_at).samples));
    if (medians.size() > 2 &&
        std::abs(medians.back() - medians.end()[-3]) > least_change * greys_.range) {
      return false;
    }
  }
  return true;
}

}  // namespace chessboard::picture
