#include "picture/picture.hpp"

#include <fmt/format.h>

#include <array>
#include <map>

#include "stream/error.hpp"
#include "stream/limits.hpp"

namespace chessboard::picture {

void require_within_limits(std::uint64_t width, std::uint64_t height) {
  if (width <= max_side && height <= max_side && width * height <= max_pixels) return;
  throw InputError(fmt::format(
      "the picture is {} pixels wide and {} high; the limits are {} a side and {} in all", width,
      height, max_side, max_pixels));
}

bool has_equally_bright_colours(const Picture& picture) {
  constexpr std::size_t side = 32;  // Of a lattice of samples. A cell's colour has a tenth of them.
  std::map<std::array<int, 3>, int> counts;
  for (std::size_t k = 0; k < side * side && picture.channels >= 3; ++k) {
    const Row& row = picture.rows[k / side * picture.rows.size() / side];
    const auto* pixel = &row[k % side * picture.width / side * picture.pixel_bytes()];
    const std::array rgb = {pixel[0] / 8, pixel[picture.sample_bytes] / 8,
                            pixel[2 * picture.sample_bytes] / 8};
    if (rgb[0] != rgb[1] || rgb[1] != rgb[2]) ++counts[rgb];
  }
  std::erase_if(counts, [](const auto& colour) { return colour.second < int{side * side / 10}; });
  if (counts.size() != 2) return false;
  const auto change = [&](std::size_t k) {
    return counts.begin()->first[k] - counts.rbegin()->first[k];
  };
  const int in_brightness = std::abs(299 * change(0) + 587 * change(1) + 114 * change(2)) / 1000;
  return 4 * (in_brightness + 1) < std::abs(change(0)) + std::abs(change(2));
}

}  // namespace chessboard::picture
