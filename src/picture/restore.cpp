#include "picture/restore.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace chessboard::picture {
namespace {

/// The strips of one axis, with the pixels beside them that still look more like their cells than
/// like a plain line. Blur, or a JPEG's ripple, would otherwise stay behind with the grid lines.
Strips widened(const Picture& picture, const Grid& grid, Axis axis) {
  const bool rows = axis == Axis::row;
  const Strips& others = rows ? grid.columns : grid.rows;
  const auto level = [&](std::size_t line, Strip other) {
    const std::size_t across = other.middle();
    return static_cast<double>(rows ? picture.level(line, across) : picture.level(across, line));
  };
  const auto alike = [&](std::size_t line, std::size_t middle) {
    double mean = 0;
    for (const Strip other : others) mean += level(middle, other);
    mean /= static_cast<double>(others.size());
    double from_line = 0;
    double from_plain = 0;
    for (const Strip other : others) {
      from_line += std::abs(level(middle, other) - level(line, other));
      from_plain += std::abs(level(middle, other) - mean);
    }
    return 2 * from_line < from_plain;
  };
  const auto is_plain = [&](std::size_t line) {
    return std::ranges::all_of(
        others, [&](Strip other) { return level(line, other) == level(line, others[0]); });
  };
  Strips strips = rows ? grid.rows : grid.columns;
  const std::size_t length = rows ? picture.rows.size() : picture.width;
  for (std::size_t k = 0; k < strips.size(); ++k) {
    Strip& strip = strips[k];
    const std::size_t middle = strip.middle();
    const Strip room{k > 0 ? strips[k - 1].end : 0,
                     k + 1 < strips.size() ? strips[k + 1].begin : length};
    // Where ink spreads between two opposite lines, it makes a grid line.
    while (!is_plain(middle) && is_plain(strip.begin)) ++strip.begin;
    while (!is_plain(middle) && is_plain(strip.end - 1)) --strip.end;
    while (strip.begin > room.begin && alike(strip.begin - 1, middle)) --strip.begin;
    while (strip.end < room.end && alike(strip.end, middle)) ++strip.end;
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
  const Grid grid{widened(picture, reading.grid, Axis::row),
                  widened(picture, reading.grid, Axis::column)};
  repaint(picture, grid, reading.board, flips);
  rearrange(picture, grid, plan);
}

}  // namespace chessboard::picture
