// Boards drawn as pictures: a light cell is 1, and a dark cell 0.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

namespace chessboard::picture {

using Row = std::vector<std::uint8_t>;

struct Picture {
  /// A PNG chunk, such as the resolution or colour profile, that a copy should keep.
  struct Chunk {
    std::string name;
    std::vector<std::uint8_t> data;
  };

  std::size_t width = 0;
  std::size_t channels = 1;      ///< Grey, grey and alpha, RGB, or RGB and alpha.
  std::size_t sample_bytes = 1;  ///< 1 or 2, high byte first.
  std::vector<Row> rows{};
  std::vector<Chunk> chunks{};
  std::vector<std::uint8_t> profile{};  ///< A JPEG's ICC colour profile.

  [[nodiscard]] std::size_t pixel_bytes() const { return channels * sample_bytes; }

  /// From 0 to 255,000 for 8-bit samples. A whole number, so that equal cells have equal sums.
  [[nodiscard]] std::uint64_t brightness(std::size_t y, std::size_t x) const {
    const std::uint8_t* pixel = &rows[y][x * pixel_bytes()];
    const bool wide = sample_bytes == 2;
    const auto sample = [&](std::size_t k) -> std::uint64_t {
      return wide ? pixel[2 * k] * 256U + pixel[2 * k + 1] : pixel[k];
    };
    const std::uint64_t luma =
        channels < 3 ? 1000 * sample(0) : 299 * sample(0) + 587 * sample(1) + 114 * sample(2);
    if (channels % 2 == 1) return luma;
    // Over mid-grey, both black and white cells stand out from transparent ones.
    const std::uint64_t opaque = wide ? 65535 : 255;
    const std::uint64_t alpha = sample(channels - 1);
    return (luma * alpha + 500 * opaque * (opaque - alpha)) / opaque;
  }

  [[nodiscard]] float level(std::size_t y, std::size_t x) const {
    return static_cast<float>(brightness(y, x));
  }
};

/// Throws InputError if a picture of this size is too large to hold.
void require_within_limits(std::uint64_t width, std::uint64_t height);

/// Whether two of its main colours differ much, but hardly in their brightness.
bool has_equally_bright_colours(const Picture& picture);

}  // namespace chessboard::picture
