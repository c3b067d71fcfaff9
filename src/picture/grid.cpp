// A board is large flat areas in two colours. All else is thin marks, on it or beside it. So:
//   1. Only long edges cut the picture into bands (bands.cpp). How long a cell's edge is, we do not
//      know, so each length is tried, longest first.
//   2. Plain bands around the outside may be margin or frame, so they are taken off in layers.
//   3. What is left is cut into the stated number of equal cells. Each edge must be a border, or
//      else lie well inside a cell (cut.cpp).
//   4. The board must then explain the picture, and better than another outline (cells.cpp).
#include "picture/grid.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <optional>

#include "picture/search.hpp"
#include "stream/error.hpp"

namespace chessboard::picture {
namespace {

/// A larger picture is first searched at this size, which is quicker and has less noise.
constexpr std::size_t search_side = 1024;
/// An edge's least change, as a part of the picture's range. The first sees faint grid lines, and
/// the last sees no JPEG's ripple.
constexpr std::array edge_steps = {1 / 24.0F, 1 / 10.0F, 1 / 4.0F};
/// For sharp edges, and for ever more blurred ones.
constexpr std::array<std::size_t, 3> edge_reaches = {1, 2, 6};
constexpr std::size_t shortest_edge = 3;
/// With longer edges than this many cells, a line of cells could pass for a grid line.
constexpr double longest_edge = 1.5;
constexpr int most_margins = 6;
/// In a large picture, cells with this much room would have shown, so no finer search follows.
constexpr std::size_t large_picture = 1 << 22;
constexpr std::size_t clear_cell = 24;
/// More cells than this must have exactly two colours, since to weigh each would take too long.
constexpr std::size_t most_inexact_cells = 1 << 22;
/// Larger cells are bands.
constexpr std::size_t largest_tiny_cell = 4;

/// Takes off one layer of plain bands, and says whether there was any.
bool peel(Grid& bands, const Edges& down, const Edges& across, std::size_t length) {
  auto& [rows, columns] = bands;
  const std::array plain{down.is_plain(rows.front(), columns, length),
                         down.is_plain(rows.back(), columns, length),
                         across.is_plain(columns.front(), rows, length),
                         across.is_plain(columns.back(), rows, length)};
  if (plain[0]) rows.erase(rows.begin());
  if (plain[1]) rows.pop_back();
  if (plain[2]) columns.erase(columns.begin());
  if (plain[3]) columns.pop_back();
  return std::ranges::count(plain, true) > 0;
}

/// The search at one scale, with one rule for what an edge is.
std::optional<Reading> search(const Picture& picture, const Greys& greys, Size size, float step,
                              std::size_t reach, Obstacle& furthest) {
  const Edges down(greys, Axis::row, step * greys.range, reach);
  const Edges across(greys, Axis::column, step * greys.range, reach);
  for (auto length = std::min(greys.height, greys.width); length >= shortest_edge;
       length = length * 5 / 6) {
    const double least_pitch = static_cast<double>(length) / longest_edge;
    Grid bands{down.bands(length), across.bands(length)};
    for (int layer = 0;
         layer <= most_margins && std::min(bands.rows.size(), bands.columns.size()) > 1; ++layer) {
      Grid grid{cut_into(bands.rows, size.rows, greys.height, least_pitch),
                cut_into(bands.columns, size.columns, greys.width, least_pitch)};
      for (Strips* strips : {&grid.rows, &grid.columns}) {
        for (Strip& one : *strips) one = {one.begin * greys.scale, one.end * greys.scale};
      }
      if (!grid.rows.empty() && !grid.columns.empty()) {
        auto cells = read_cells(picture, grid, true);
        if (auto* board = std::get_if<Board>(&cells)) return Reading{grid, std::move(*board)};
        furthest = std::max(furthest, std::get<Obstacle>(cells));
      }
      if (!peel(bands, down, across, length)) break;
    }
  }
  return {};
}

/// The board, if the picture is nothing but squares of this side in at most two exact colours.
std::optional<Board> exact_squares(const Picture& picture, std::size_t side) {
  Board board(picture.rows.size() / side, picture.width / side);
  const std::uint64_t first = picture.brightness(0, 0);
  std::uint64_t second = first;
  for (std::size_t y = 0; y < picture.rows.size(); ++y) {
    for (std::size_t x = 0; x < picture.width; ++x) {
      const std::uint64_t level = picture.brightness(y, x);
      if (second == first) second = level;
      if (level != picture.brightness(y - y % side, x - x % side)) return {};
      if (level != first && level != second) return {};
    }
  }
  for (std::size_t k = 0; k < board.rows() * board.columns(); ++k) {
    const auto [r, c] = std::pair(k / board.columns(), k % board.columns());
    board.set(r, c, picture.brightness(r * side, c * side) > std::min(first, second));
  }
  return board;
}

/// Those that fill the picture, less `rim` pixels at each side.
Grid squares_in(const Picture& picture, std::size_t side, std::size_t rim = 0) {
  Grid grid{Strips(picture.rows.size() / side), Strips(picture.width / side)};
  for (Strips* strips : {&grid.rows, &grid.columns}) {
    for (std::size_t k = 0; k < strips->size(); ++k)
      (*strips)[k] = {k * side + rim, (k + 1) * side - rim};
  }
  return grid;
}

/// Whether all its outer cells have one colour, and some inner one has the other.
bool has_plain_ring(const Board& board) {
  bool has_other = false;
  for (std::size_t r = 0; r < board.rows(); ++r) {
    for (std::size_t c = 0; c < board.columns(); ++c) {
      if (board.at(r, c) == board.at(0, 0)) continue;
      if (r == 0 || c == 0 || r + 1 == board.rows() || c + 1 == board.columns()) return false;
      has_other = true;
    }
  }
  return has_other;
}

const char* words_for(Obstacle obstacle, const Picture& picture) {
  constexpr std::array words = {
      "the edges in the picture do not fit them; the size may be wrong, or the board may not be "
      "upright and seen from straight above",
      "some would not have one colour; the size may be wrong, or a shadow or a large mark may be "
      "in the way",
      "they would not fall into one dark colour and one light colour; the size may be wrong, or "
      "the light uneven",
      "something beside them looks like more cells; the size may be wrong, or the picture may need "
      "cropping to the board",
      "grid lines lie between only some of them, so the size is too large",
      "a band of one colour may be cells or a margin; check the size, or crop the picture"};
  if (!has_equally_bright_colours(picture)) return words.at(static_cast<std::size_t>(obstacle));
  return "its two colours are about equally bright; make one dark and one light";
}

}  // namespace

Reading read_squares(const Picture& picture, std::size_t side) {
  const auto refusal = [&](const std::string& cause) {
    return InputError(
        fmt::format("cannot read cells of {} pixels: {}; with a margin, use --grid", side, cause));
  };
  const std::size_t height = picture.rows.size();
  if (picture.width % side != 0 || height % side != 0) {
    throw refusal(
        fmt::format("they do not fill a picture {} wide and {} high", picture.width, height));
  }
  std::variant<Board, Obstacle> cells = Obstacle::not_two_colours;
  if (auto exact = exact_squares(picture, side)) {
    cells = *std::move(exact);
  } else if (picture.width * height <= most_inexact_cells * side * side) {
    cells = read_cells(picture, squares_in(picture, side, side / 8), false);
  }
  if (const auto* fault = std::get_if<Obstacle>(&cells)) throw refusal(words_for(*fault, picture));
  if (has_plain_ring(std::get<Board>(cells))) throw refusal("the outer ones may be a margin");
  return {squares_in(picture, side), std::get<Board>(std::move(cells))};
}

Reading read_board(const Picture& picture, Size size) {
  const auto [height, width] = std::pair(picture.rows.size(), picture.width);
  // Cells that are too small to be bands must fill the picture.
  const std::size_t side = std::min(height / size.rows, width / size.columns);
  if (side <= largest_tiny_cell && width == side * size.columns && height == side * size.rows) {
    if (auto board = exact_squares(picture, side)) return {squares_in(picture, side), *board};
  }
  Obstacle furthest = Obstacle::no_grid;
  for (std::size_t scale = (std::max(height, width) - 1) / search_side + 1;;
       scale = (scale + 2) / 3) {
    const Greys greys(picture, scale);
    for (const float step : edge_steps) {
      for (const std::size_t reach : edge_reaches) {
        if (auto found = search(picture, greys, size, step, reach, furthest)) return *found;
      }
    }
    if (scale == 1 || (height * width > large_picture && side / scale >= clear_cell)) break;
  }
  throw InputError(fmt::format("cannot read {}x{} equal cells: {}", size.rows, size.columns,
                               words_for(furthest, picture)));
}

}  // namespace chessboard::picture
