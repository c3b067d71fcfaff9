// A board is large flat areas in two colours. All else is thin marks, on it or beside it. So:
//   1. Only long edges cut the picture into bands (bands.cpp). How long a cell's edge is, we do not
//      know, so each length is tried, longest first.
//   2. Plain bands around the outside are margin or frame.
//   3. What is left is cut into the stated number of equal cells. Each edge must be a border, or
//      else lie well inside a cell (cut.cpp).
//   4. The board must then explain the picture (cells.cpp).
#include "picture/grid.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>
#include <utility>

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
/// Larger cells are bands.
constexpr std::size_t largest_tiny_cell = 4;

bool has_grid_lines(const Grid& grid) {
  return grid.rows[0].end < grid.rows[1].begin && grid.columns[0].end < grid.columns[1].begin;
}

/// The search at one scale, with one rule for what an edge is.
class Search {
 public:
  Search(const Picture& picture, const Greys& greys, Size size, float step, std::size_t reach)
      : picture_(picture),
        scale_(greys.scale),
        size_(size),
        down_(greys, Axis::row, step * greys.range, reach),
        across_(greys, Axis::column, step * greys.range, reach) {}

  /// The first reading, or a later one that sees the grid lines too, so that they can stay in
  /// place.
  std::optional<Reading> run(Obstacle& furthest) {
    std::optional<Reading> first;
    auto shortest = shortest_edge;
    for (length_ = std::min(down_.extent(), across_.extent()); length_ >= shortest;
         length_ = length_ * 5 / 6) {
      auto reading = read_inside_margin(furthest);
      if (reading && has_grid_lines(reading->grid)) return reading;
      if (!reading || first) continue;
      first = std::move(reading);
      // A grid line runs along a whole cell, less its blur. The strokes of a digit are shorter.
      shortest = std::max(shortest, first->grid.rows[0].width() / scale_ / 2);
    }
    return first;
  }

 private:
  /// A plain band on only some sides may be a margin, or a line of equal cells.
  std::optional<Reading> read_inside_margin(Obstacle& furthest) const {
    const Grid outer = peeled({down_.bands(length_), across_.bands(length_)}, 4);
    const Grid inner = peeled(outer, 1);
    const bool is_same = inner.rows == outer.rows && inner.columns == outer.columns;
    if (!is_same && furthest == Obstacle::plain_line) return {};
    const auto with = read(outer, furthest);
    const auto without = is_same ? std::nullopt : read(inner, furthest);
    if (with && without && with->board != without->board) {
      furthest = Obstacle::plain_line;
      return {};
    }
    return with ? with : without;
  }

  /// Takes off layers of plain bands, for as long as a layer has at least this many `sides`.
  [[nodiscard]] Grid peeled(Grid bands, std::ptrdiff_t sides) const {
    auto& [rows, columns] = bands;
    for (int layer = 0; layer < most_margins && rows.size() > 1 && columns.size() > 1; ++layer) {
      const std::array plain{down_.is_plain(rows.front(), columns, length_),
                             down_.is_plain(rows.back(), columns, length_),
                             across_.is_plain(columns.front(), rows, length_),
                             across_.is_plain(columns.back(), rows, length_)};
      if (std::ranges::count(plain, true) < sides) break;
      if (plain[0]) rows.erase(rows.begin());
      if (plain[1]) rows.pop_back();
      if (plain[2]) columns.erase(columns.begin());
      if (plain[3]) columns.pop_back();
    }
    return bands;
  }

  [[nodiscard]] Strips at_full_size(Strips strips) const {
    for (Strip& strip : strips) strip = {strip.begin * scale_, strip.end * scale_};
    return strips;
  }

  std::optional<Reading> read(const Grid& bands, Obstacle& furthest) const {
    const auto rows = cut_into(bands.rows, size_.rows, down_.extent());
    const auto columns = cut_into(bands.columns, size_.columns, across_.extent());
    if (!rows || !columns ||
        static_cast<double>(length_) > longest_edge * std::min(rows->pitch, columns->pitch)) {
      return {};
    }
    auto outcome = read_cells(picture_, {at_full_size(rows->cores), at_full_size(columns->cores)});
    if (const auto* obstacle = std::get_if<Obstacle>(&outcome)) {
      furthest = std::max(furthest, *obstacle);
      return {};
    }
    return Reading{{at_full_size(rows->strips), at_full_size(columns->strips)},
                   std::get<Board>(std::move(outcome))};
  }

  const Picture& picture_;
  std::size_t scale_;
  Size size_;
  Edges down_;
  Edges across_;
  std::size_t length_ = 0;
};

/// Whether cells that are too small to be bands fill the picture, as exact squares in two colours.
bool has_tiny_cells(const Picture& picture, Size size) {
  const std::size_t cell = picture.width / size.columns;
  if (cell > largest_tiny_cell || picture.width != cell * size.columns ||
      picture.rows.size() != cell * size.rows) {
    return false;
  }
  std::set<float> colours;
  for (std::size_t y = 0; y < picture.rows.size(); ++y) {
    for (std::size_t x = 0; x < picture.width; ++x) {
      const float level = *colours.insert(picture.level(y, x)).first;
      if (colours.size() > 2 || level != picture.level(y - y % cell, x - x % cell)) return false;
    }
  }
  return true;
}

const char* words_for(Obstacle obstacle) {
  switch (obstacle) {
    case Obstacle::cells_not_flat:
      return "some would not have one colour; the size may be wrong, or a shadow or a large mark "
             "may be in the way";
    case Obstacle::not_two_colours:
      return "they would not fall into one dark colour and one light colour; the size may be "
             "wrong, or the light uneven";
    case Obstacle::more_cells:
      return "something beside them looks like more cells; the size may be wrong, or the picture "
             "may need cropping to the board";
    case Obstacle::plain_line:
      return "a band of one colour may be cells or a margin; if the size is right, crop the "
             "picture to the board, and use --cell in place of --grid";
    case Obstacle::no_grid: break;
  }
  return "the edges in the picture do not fit them; the size may be wrong, or the board may not be "
         "upright and seen from straight above";
}

}  // namespace

Reading read_squares(const Picture& picture, std::size_t side) {
  Reading reading{{}, board_of(picture, side)};
  auto& [rows, columns] = reading.grid;
  for (std::size_t y = 0; y < picture.rows.size(); y += side) rows.push_back({y, y + side});
  for (std::size_t x = 0; x < picture.width; x += side) columns.push_back({x, x + side});
  return reading;
}

Reading read_board(const Picture& picture, Size size) {
  if (has_tiny_cells(picture, size)) return read_squares(picture, picture.width / size.columns);
  Obstacle furthest = Obstacle::no_grid;
  const std::size_t longer_side = std::max(picture.width, picture.rows.size());
  for (std::size_t scale = (longer_side - 1) / search_side + 1;; scale = (scale + 2) / 3) {
    const Greys greys(picture, scale);
    for (const float step : edge_steps) {
      for (const std::size_t reach : edge_reaches) {
        auto reading = Search(picture, greys, size, step, reach).run(furthest);
        if (reading) return std::move(*reading);
      }
    }
    if (scale == 1) break;
  }
  throw InputError(fmt::format("cannot read {}x{} equal cells: {}", size.rows, size.columns,
                               words_for(furthest)));
}

}  // namespace chessboard::picture
