// A board is large flat areas in two colours. All else is thin marks, on it or beside it. So:
//   1. Only long edges cut the picture into bands (bands.cpp). How long a cell's edge is, we do not
//      know, so each length is tried, longest first.
//   2. Plain bands around the outside are margin or frame.
//   3. The cells are the fewest equal ones that have a border at every edge (cut.cpp). Square cells
//      come first, if they fit too.
//   4. The board must then explain the picture (cells.cpp).
#include "picture/grid.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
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
/// A grid line runs along a whole cell, less its blur. The strokes of a digit are shorter.
constexpr double shortest_line = 0.6;
/// Long edges may show only a part of the board, so those down to this part of a cell are tried
/// too.
constexpr std::size_t finest_part = 8;
/// Cells that are thinner than this are more likely a chance fit than the truth.
constexpr double most_stretch = 2.1;
/// How near the board's length must be to a whole number of square cells.
constexpr double square_slack = 0.25;
constexpr int most_margins = 6;
/// Larger cells are bands.
constexpr std::size_t largest_tiny_cell = 4;
/// Smaller cells may be a pattern in the pixels of a large board.
constexpr std::size_t smallest_sure_cell = 8;
constexpr const char* or_pixels = "; if each pixel is a cell, use --cell 1";

/// For each line, in how many cells it differs from the line before it.
std::vector<std::size_t> changes(const Board& board, Axis axis) {
  const bool is_rows = axis == Axis::row;
  std::vector<std::size_t> counts(is_rows ? board.rows() : board.columns());
  for (std::size_t r = is_rows ? 1 : 0; r < board.rows(); ++r) {
    for (std::size_t c = is_rows ? 0 : 1; c < board.columns(); ++c) {
      const bool before = is_rows ? board.at(r - 1, c) : board.at(r, c - 1);
      if (board.at(r, c) != before) ++counts[is_rows ? r : c];
    }
  }
  return counts;
}

/// Whether the lines come in equal pairs, or in threes, and so on.
bool repeats_lines(const Board& board, Axis axis) {
  const auto counts = changes(board, axis);
  std::size_t factor = counts.size();
  for (std::size_t k = 0; k < counts.size(); ++k) factor = std::gcd(factor, counts[k] > 0 ? k : 0);
  return factor > 1;
}

/// Whether the cells are more likely the pixels of larger ones, which have grid lines or are not a
/// whole number of pixels. A board's own cells change colour every few steps, and unless there
/// are few of them, some line differs from both of its neighbours.
bool has_long_runs(const Board& board) {
  constexpr std::size_t longest_mean_run = 4;
  constexpr std::size_t few_lines = 8;
  const std::size_t cells = board.rows() * board.columns();
  return std::ranges::all_of(std::array{Axis::row, Axis::column}, [&](Axis axis) {
    auto counts = changes(board, axis);
    const std::size_t runs = std::reduce(counts.begin(), counts.end(), cells / counts.size());
    counts.front() = counts.emplace_back(1);  // The board's two ends are changes too.
    const bool has_lone = std::ranges::adjacent_find(counts, std::logical_and()) != counts.end();
    return cells > longest_mean_run * runs || (!has_lone && counts.size() > few_lines + 1);
  });
}

/// A line of one colour may be a margin, the gap between two boards, or a stroke of some shape.
bool has_plain_line(const Board& board) {
  std::vector<bool> is_mixed(board.rows() + board.columns());
  for (std::size_t r = 0; r < board.rows(); ++r) {
    for (std::size_t c = 0; c < board.columns(); ++c) {
      if (board.at(r, c) != board.at(r, 0)) is_mixed[r] = true;
      if (board.at(r, c) != board.at(0, c)) is_mixed[board.rows() + c] = true;
    }
  }
  return std::ranges::count(is_mixed, false) > 0;
}

/// With none, each row is the same as the one before it, or its opposite.
bool has_odd_rectangle(const Board& board) {
  return std::ranges::any_of(changes(board, Axis::row),
                             [&](std::size_t count) { return count % board.columns() != 0; });
}

/// Whether `found` has cells outside `known`.
bool reaches_out(const Grid& found, const Grid& known) {
  const auto is_longer = [](const Strips& a, const Strips& b) {
    return a.front().end <= b.front().begin + 1 || a.back().begin + 1 >= b.back().end;
  };
  return is_longer(found.rows, known.rows) || is_longer(found.columns, known.columns);
}

/// Whether every cell has a line on each side, when the edges are as long as `length`.
bool has_grid_lines(const Grid& grid, std::size_t length) {
  return std::ranges::all_of(std::array{&grid.rows, &grid.columns}, [&](const Strips* strips) {
    const auto [first, second] = std::pair(strips->at(0), strips->at(1));
    return first.end < second.begin &&
           static_cast<double>(length) >=
               shortest_line * static_cast<double>(second.begin - first.begin);
  });
}

/// The search at one scale, with one rule for what an edge is.
class Search {
 public:
  Search(const Picture& picture, const Greys& greys, std::optional<Size> cells, float step,
         std::size_t reach)
      : picture_(picture),
        scale_(greys.scale),
        cells_(cells),
        down_(greys, Axis::row, step * greys.range, reach),
        across_(greys, Axis::column, step * greys.range, reach) {}

  /// The reading that explains most of the picture.
  std::optional<Reading> run(Obstacle& furthest) {
    std::optional<Reading> best;
    std::size_t shortest = shortest_edge;
    for (length_ = std::min(down_.extent(), across_.extent()); length_ >= shortest;
         length_ = length_ * 5 / 6) {
      auto reading = read_inside_margin(furthest);
      if (!reading) continue;
      const bool has_lines = has_grid_lines(reading->grid, length_ * scale_);
      if (best && !reaches_out(reading->grid, best->grid) &&
          (!has_lines || reaches_out(best->grid, reading->grid))) {
        continue;
      }
      best = std::move(reading);
      shortest = std::max(shortest_edge, best->grid.rows[0].width() / scale_ / finest_part);
    }
    return best;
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
    const auto& either = with ? with : without;
    if ((with && without && with->board != without->board) ||
        (either && !cells_ && has_plain_line(either->board))) {
      furthest = Obstacle::plain_line;
      return {};
    }
    return either;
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

  /// Cuts `wide` again into cells as large as those of `narrow`, unless grid lines forbid it.
  static void make_square(Cut& wide, const Cut& narrow, const Strips& bands, std::size_t extent) {
    const double squares = static_cast<double>(wide.strips.size()) * wide.pitch / narrow.pitch;
    if (wide.pitch <= narrow.pitch || (wide.has_grid_lines && narrow.has_grid_lines) ||
        std::abs(squares - std::round(squares)) > square_slack) {
      return;
    }
    wide = cut_into(bands, static_cast<std::size_t>(std::lround(squares)), extent).value_or(wide);
  }

  [[nodiscard]] Strips at_full_size(Strips strips) const {
    for (Strip& strip : strips) strip = {strip.begin * scale_, strip.end * scale_};
    return strips;
  }

  std::optional<Reading> read(const Grid& bands, Obstacle& furthest) const {
    using Count = std::optional<std::size_t>;
    auto rows = cut_into(bands.rows, cells_ ? cells_->rows : Count(), down_.extent());
    auto columns = cut_into(bands.columns, cells_ ? cells_->columns : Count(), across_.extent());
    if (!rows || !columns) return {};
    if (!cells_) {
      make_square(*rows, *columns, bands.rows, down_.extent());
      make_square(*columns, *rows, bands.columns, across_.extent());
    }
    const auto [narrow, wide] = std::minmax(rows->pitch, columns->pitch);
    if (static_cast<double>(length_) > longest_edge * narrow) return {};
    if (!cells_ && wide > most_stretch * narrow) return {};
    auto outcome = read_cells(picture_, {at_full_size(rows->cores), at_full_size(columns->cores)});
    if (const auto* obstacle = std::get_if<Obstacle>(&outcome)) {
      furthest = std::max(furthest, *obstacle);
      return {};
    }
    Reading reading{{at_full_size(rows->strips), at_full_size(columns->strips)},
                    std::get<Board>(std::move(outcome))};
    if (cells_) return reading;
    if (narrow < largest_tiny_cell + 1 && has_long_runs(reading.board)) return {};
    // Equal lines look like one, unless grid lines, a count or square cells tell them apart.
    const auto is_unsure = [&](const Cut& cut, Axis axis) {
      return !cut.has_grid_lines && repeats_lines(reading.board, axis);
    };
    const std::array unsure = {is_unsure(*rows, Axis::row), is_unsure(*columns, Axis::column)};
    const bool is_square = wide - narrow < square_slack * narrow;
    if (std::ranges::count(unsure, true) > (is_square ? 1 : 0)) return {};
    return reading;
  }

  const Picture& picture_;
  std::size_t scale_;
  std::optional<Size> cells_;
  Edges down_;
  Edges across_;
  std::size_t length_ = 0;
};

/// Reads squares of `side` pixels, which fill the picture.
Reading read_squares(const Picture& picture, std::size_t side) {
  Reading reading{{}, board_of(picture, side)};
  auto& [rows, columns] = reading.grid;
  for (std::size_t y = 0; y < picture.rows.size(); y += side) rows.push_back({y, y + side});
  for (std::size_t x = 0; x < picture.width; x += side) columns.push_back({x, x + side});
  return reading;
}

/// Reads cells that are too small to be bands: exact squares in two colours, filling the picture.
std::optional<Reading> read_tiny_cells(const Picture& picture, std::optional<Size> cells) {
  if (has_over_two_colours(picture)) return {};
  const std::size_t height = picture.rows.size();
  std::size_t factor = std::gcd(height, picture.width);
  for (std::size_t y = 0; y < height; ++y) {
    for (std::size_t x = 1; x < picture.width && factor > 1; ++x) {
      if (picture.level(y, x) != picture.level(y, x - 1)) factor = std::gcd(factor, x);
    }
    if (y > 0 && picture.rows[y] != picture.rows[y - 1]) factor = std::gcd(factor, y);
  }
  const std::size_t cell = cells ? picture.width / cells->columns : factor;
  if (cell == 0 || cell > largest_tiny_cell || factor % cell != 0) return {};
  Reading reading = read_squares(picture, cell);
  const Board& board = reading.board;
  if (cells) return *cells == size_of(board) ? std::optional(std::move(reading)) : std::nullopt;
  if (has_long_runs(board) || (has_plain_line(board) && has_odd_rectangle(board))) return {};
  return reading;
}

std::string words_for(Obstacle obstacle, std::optional<Size> cells) {
  switch (obstacle) {
    case Obstacle::cells_not_flat:
      return "some cells do not have one colour; a shadow, or a mark that reaches a cell's side, "
             "may be in the way";
    case Obstacle::not_two_colours:
      return "the cells do not fall into one dark colour and one light colour; use a picture with "
             "two colours of cell, in even light";
    case Obstacle::more_cells:
      return "something beside the board looks like more cells; crop the picture to the board";
    case Obstacle::marks:
      return "some cells hold several marks, so each may be several cells; give the number of "
             "rows and columns with --grid MxN";
    case Obstacle::plain_line:
      return fmt::format("a band of one colour may be cells, a margin or a gap; {}",
                         cells ? "crop the picture to the board, and use --cell in place of --grid"
                               : "if the picture is one board, give its size with --grid MxN");
    case Obstacle::no_grid: break;
  }
  if (cells) {
    return fmt::format(
        "the edges in the picture do not fit {} rows and {} columns of equal cells; "
        "check --grid, and that the board is upright and seen from straight above",
        cells->rows, cells->columns);
  }
  return "found no grid of equal cells in the picture; the board must be upright and seen from "
         "straight above; crop away anything else, or give the number of cells with --grid MxN";
}

Reading find_grid(const Picture& picture, std::optional<Size> cells) {
  if (auto reading = read_tiny_cells(picture, cells)) return std::move(*reading);
  Obstacle furthest = Obstacle::no_grid;
  const std::size_t longer_side = std::max(picture.width, picture.rows.size());
  for (std::size_t scale = (longer_side - 1) / search_side + 1;; scale = (scale + 2) / 3) {
    const Greys greys(picture, scale);
    for (const float step : edge_steps) {
      for (const std::size_t reach : edge_reaches) {
        auto reading = Search(picture, greys, cells, step, reach).run(furthest);
        if (reading) return std::move(*reading);
      }
    }
    if (scale > 1) continue;
    throw InputError(words_for(furthest, cells) + (has_over_two_colours(picture) ? "" : or_pixels));
  }
}

}  // namespace

Reading read_board(const Picture& picture, const Shape& shape, std::optional<std::size_t> cell) {
  if (cell) return read_squares(picture, *cell);
  Reading reading = find_grid(picture, shape.stated);
  if (shape.stated || shape.is_any) return reading;
  const auto& [rows, columns] = reading.grid;
  const std::size_t side = std::min(rows.front().width(), columns.front().width());
  const bool is_small = side < smallest_sure_cell && !has_over_two_colours(picture);
  // Pixels with an odd rectangle may be any picture. With none, they may be a board themselves.
  const bool is_unsure = is_small && has_odd_rectangle(board_of(picture, 1)) == (side == 1);
  if (!is_unsure && rows.size() == columns.size()) return reading;
  if (side == 1) throw InputError(fmt::format("found no square board in the picture{}", or_pixels));
  throw InputError(fmt::format(
      "found {}x{} cells, which {}; if they are the board, add --grid auto{}", rows.size(),
      columns.size(),
      is_unsure ? "are so small that they may be a pattern in the pixels of a larger board"
                : "is not square, so it may be two boards or a part of one",
      is_small ? or_pixels : ""));
}

}  // namespace chessboard::picture
