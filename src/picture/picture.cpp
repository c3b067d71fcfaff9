#include "picture/picture.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "stream/error.hpp"
#include "stream/limits.hpp"

namespace chessboard::picture {

void require_within_limits(std::uint64_t width, std::uint64_t height) {
  if (width <= max_side && height <= max_side && width * height <= max_pixels) return;
  throw InputError(fmt::format(
      "the picture is {} pixels wide and {} high; the limits are {} a side and {} in all", width,
      height, max_side, max_pixels));
}

Board board_of(const Picture& picture, std::size_t cell) {
  const std::size_t height = picture.rows.size();
  if (picture.width % cell != 0 || height % cell != 0) {
    throw InputError(
        fmt::format("the picture is {} pixels wide and {} high, which cells of {} "
                    "pixels do not fill; crop it, or change --cell",
                    picture.width, height, cell));
  }
  Board board(height / cell, picture.width / cell);

  const auto sum_of = [&](std::size_t r, std::size_t c) {
    std::uint64_t sum = 0;
    for (std::size_t y = r * cell; y < (r + 1) * cell; ++y) {
      for (std::size_t x = c * cell; x < (c + 1) * cell; ++x) sum += picture.brightness(y, x);
    }
    return sum;
  };
  std::uint64_t darkest = UINT64_MAX;
  std::uint64_t lightest = 0;
  for (std::size_t r = 0; r < board.rows(); ++r) {
    for (std::size_t c = 0; c < board.columns(); ++c) {
      const std::uint64_t sum = sum_of(r, c);
      darkest = std::min(darkest, sum);
      lightest = std::max(lightest, sum);
    }
  }
  for (std::size_t r = 0; r < board.rows(); ++r) {
    for (std::size_t c = 0; c < board.columns(); ++c) {
      board.set(r, c, 2 * sum_of(r, c) > darkest + lightest);
    }
  }
  return board;
}

}  // namespace chessboard::picture
