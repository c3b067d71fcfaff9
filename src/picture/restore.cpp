#include "picture/restore.hpp"

#include <algorithm>
#include <array>
#include <numeric>

namespace chessboard::picture {
namespace {

/// In these pixels of row or column `k`: how much lighter its light cells are than its dark ones.
double contrast_in(const Picture& picture, const Reading& reading, bool is_row, std::size_t k,
                   std::size_t at) {
  std::array<double, 2> sums{};
  std::array<double, 2> counts{};
  for (std::size_t n = 0; const Strip other : is_row ? reading.grid.columns : reading.grid.rows) {
    const std::size_t light =
        (is_row ? reading.board.at(k, n++) : reading.board.at(n++, k)) ? 1 : 0;
    sums[light] += is_row ? picture.level(at, other.middle()) : picture.level(other.middle(), at);
    ++counts[light];
  }
  return sums[1] * counts[0] - sums[0] * counts[1];
}

/// The strips of one axis, with just the pixels that show their line's cells. A frame or a grid
/// line must not move, and blur, or a JPEG's ripple, must not stay behind.
Strips fitted(const Picture& picture, const Reading& reading, Axis axis) {
  Strips strips = axis == Axis::row ? reading.grid.rows : reading.grid.columns;
  const std::size_t extent = axis == Axis::row ? picture.rows.size() : picture.width;
  for (std::size_t k = 0; k < strips.size(); ++k) {
    const auto contrast = [&](auto at) {
      return contrast_in(picture, reading, axis == Axis::row, k, at);
    };
    const Strip room{k > 0 ? strips[k - 1].end : 0,
                     k + 1 < strips.size() ? strips[k + 1].begin : extent};
    auto& [begin, end] = strips[k];
    double faint = 0;
    for (std::size_t at = begin; at < end; ++at) faint = std::max(faint, contrast(at) / 4);
    while (faint > 0 && contrast(begin) <= faint) ++begin;
    while (faint > 0 && contrast(end - 1) <= faint) --end;
    while (begin > room.begin && contrast(begin - 1) > faint) --begin;
    while (end < room.end && contrast(end) > faint) ++end;
  }
  return strips;
}

/// The pixel of `from` that lands on `pixel` when `from` is stretched over `to`.
std::size_t stretched(Strip from, Strip to, std::size_t pixel) {
  return from.begin + (2 * (pixel - to.begin) + 1) * from.width() / (2 * to.width());
}

/// For each of `length` pixels along an axis, where it comes from.
std::vector<std::size_t> origins(std::size_t length, const Strips& places, const Plan& plan,
                                 Axis axis) {
  Strips strips = places;
  for (const Swap& swap : plan.swaps) {
    if (swap.axis == axis) std::swap(strips[swap.a], strips[swap.b]);
  }
  std::vector<std::size_t> origin(length);
  std::iota(origin.begin(), origin.end(), 0);
  for (std::size_t k = 0; k < places.size(); ++k) {
    for (std::size_t pixel = places[k].begin; pixel < places[k].end; ++pixel) {
      origin[pixel] = stretched(strips[k], places[k], pixel);
    }
  }
  return origin;
}

/// A cell near `flip` that is not `damaged`, and has the colour that `flip` should have. One is
/// always close: each 2×2 block of a solvable board has each colour an even number of times.
Flip healthy_near(Flip flip, const Board& board, const Board& damaged) {
  const bool colour = !board.at(flip.row, flip.column);
  for (std::size_t reach = 1;; reach *= 2) {
    const auto around = [&](std::size_t middle, std::size_t count) {
      return Strip{middle - std::min(middle, reach), std::min(middle + reach + 1, count)};
    };
    const Strip rows = around(flip.row, board.rows());
    const Strip columns = around(flip.column, board.columns());
    for (std::size_t r = rows.begin; r < rows.end; ++r) {
      for (std::size_t c = columns.begin; c < columns.end; ++c) {
        if (board.at(r, c) == colour && !damaged.at(r, c)) return {r, c};
      }
    }
  }
}

void repaint(Picture& picture, const Grid& grid, const Board& board, std::span<const Flip> flips) {
  const auto& [rows, columns] = grid;
  const std::size_t bytes = picture.pixel_bytes();
  Board damaged(rows.size(), columns.size());
  for (const Flip& flip : flips) damaged.set(flip.row, flip.column, true);
  for (const Flip& flip : flips) {
    const Flip model = healthy_near(flip, board, damaged);
    for (std::size_t y = rows[flip.row].begin; y < rows[flip.row].end; ++y) {
      const auto& from = picture.rows[stretched(rows[model.row], rows[flip.row], y)];
      for (std::size_t x = columns[flip.column].begin; x < columns[flip.column].end; ++x) {
        const std::size_t origin = stretched(columns[model.column], columns[flip.column], x);
        std::copy_n(&from[origin * bytes], bytes, &picture.rows[y][x * bytes]);
      }
    }
  }
}

void rearrange(Picture& picture, const Grid& grid, const Plan& plan) {
  const auto down = origins(picture.rows.size(), grid.rows, plan, Axis::row);
  const auto across = origins(picture.width, grid.columns, plan, Axis::column);
  const std::size_t bytes = picture.pixel_bytes();
  const Strip inside{grid.columns.front().begin, grid.columns.back().end};
  for (std::size_t y = grid.rows.front().begin; y < grid.rows.back().end; ++y) {
    const Row old = picture.rows[y];
    for (std::size_t x = inside.begin; x < inside.end; ++x) {
      std::copy_n(&old[across[x] * bytes], bytes, &picture.rows[y][x * bytes]);
    }
  }
  // The rows move a slice at a time, so the board is never held twice.
  constexpr std::size_t slice = 256;
  for (std::size_t left = inside.begin * bytes; left < inside.end * bytes; left += slice) {
    const std::size_t count = std::min(slice, inside.end * bytes - left);
    Row moved(down.size() * count);
    auto* end = moved.data();
    for (const std::size_t y : down) end = std::copy_n(&picture.rows[y][left], count, end);
    for (std::size_t y = 0; y < down.size(); ++y) {
      std::copy_n(&moved[y * count], count, &picture.rows[y][left]);
    }
  }
}

}  // namespace

void restore(Picture& picture, const Reading& reading, std::span<const Flip> flips,
             const Plan& plan) {
  const Grid grid{fitted(picture, reading, Axis::row), fitted(picture, reading, Axis::column)};
  repaint(picture, grid, reading.board, flips);
  rearrange(picture, grid, plan);
}

}  // namespace chessboard::picture
