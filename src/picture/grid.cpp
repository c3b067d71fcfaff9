// Finds a board by proposing a grid, and then checking it:
//   1. Scan lines show the edges, which cut each axis into bands.
//   2. Plain bands around the outside are margin or frame. Thin plain ones inside are grid lines.
//   3. The cells are the fewest equal ones that have a border at every edge. Square cells come
//      first, if they fit too.
//   4. Nine points of each cell are split into dark and light at the widest gap in brightness.
//      The nine must agree, and the cells must explain every edge.
// If a step fails, it starts again and allows for more blur, and then for more noise.
#include "picture/grid.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <utility>

#include "picture/bands.hpp"
#include "stream/error.hpp"

namespace chessboard::picture {
namespace {

using Strips = std::vector<Strip>;

std::size_t width_of(Strip strip) { return strip.end - strip.begin; }
double real(std::size_t number) { return static_cast<double>(number); }

/// One axis cut into cells.
struct Cut {
  Strips strips;
  Strips cores;  ///< The part of each strip that no edge touches.
  std::size_t bands = 0;
  double pitch = 0;
};

/// The usual width of the edges between `bands`, with their blur and any grid line.
double edge_width(const Strips& bands) {
  std::vector<std::size_t> widths;
  for (std::size_t k = 1; k < bands.size(); ++k)
    widths.push_back(bands[k].begin - bands[k - 1].end);
  if (widths.empty()) return 0;
  std::ranges::sort(widths);
  return real(widths[widths.size() / 2]);
}

/// Cuts `bands` into `count` equal cells, if every edge is then at a border.
std::optional<Cut> cut_into(const Strips& bands, std::size_t count, std::size_t length,
                            const EdgeRule& rule) {
  const double edge = edge_width(bands);
  const double begin = std::max(0.0, real(bands.front().begin) - edge / 2);
  const double end = std::min(real(length), real(bands.back().end) + edge / 2);
  const double pitch = (end - begin) / real(count);
  if (pitch < 3) return {};
  const bool band_is_cell = count == bands.size();
  // A cell of its own band may lack the outer grid line, which moves the borders by half a line.
  const double doubt = std::max(0.0, edge - real(rule.spread())) / (band_is_cell ? 2 : 5);
  const double slack = std::min(1.05 + doubt, pitch / 8);

  Cut cut{.strips = {}, .cores = {}, .bands = bands.size(), .pitch = pitch};
  double from = begin;
  for (std::size_t k = 0; k < bands.size(); ++k) {
    const Strip band = bands[k];
    const double to = k + 1 < bands.size() ? real(band.end + bands[k + 1].begin) / 2 : end;
    const double border = std::round((to - begin) / pitch);
    const double cells = border - real(cut.strips.size());
    if (cells < 1 || std::abs(begin + border * pitch - to) > slack) return {};
    if (k + 1 < bands.size() && 2 * (to - real(band.end)) > 0.6 * pitch) return {};
    const auto place = [&](double part) {
      return static_cast<std::size_t>(std::lround(from + (to - from) * part / cells));
    };
    for (std::size_t n = 0; real(n) < cells; ++n) {
      const Strip strip = band_is_cell ? band : Strip{place(real(n)), place(real(n + 1))};
      const Strip core{std::max(strip.begin, band.begin), std::min(strip.end, band.end)};
      if (core.begin >= core.end) return {};
      cut.strips.push_back(strip);
      cut.cores.push_back(core);
    }
    from = to;
  }
  return cut;
}

std::optional<Cut> cut_into_fewest(const Strips& bands, std::size_t length, const EdgeRule& rule) {
  if (bands.size() < 2) return {};
  // Tiny cells would fit any edges, so the thinnest band may hold only a few.
  const double thinnest = real(width_of(std::ranges::min(bands, {}, width_of))) + edge_width(bands);
  const double extent = real(bands.back().end - bands.front().begin);
  constexpr std::size_t most_tries = 1000;
  for (std::size_t count = bands.size();
       real(count) <= 6 * extent / thinnest && count < bands.size() + most_tries; ++count) {
    if (auto cut = cut_into(bands, count, length, rule)) return cut;
  }
  return {};
}

/// How many square cells fill `wide`, if that is a whole number and no grid line shows; or else 0.
std::size_t squares_in(const Cut& wide, const Cut& narrow) {
  const double squares = real(wide.strips.size()) * wide.pitch / narrow.pitch;
  // Blur looks like grid lines too, but those would make each cell a band.
  const bool lined =
      narrow.strips[0].end != narrow.strips[1].begin && wide.bands == wide.strips.size();
  const bool whole = std::abs(squares - std::round(squares)) < 0.25;
  return whole && !lined && wide.pitch > narrow.pitch
             ? static_cast<std::size_t>(std::lround(squares))
             : 0;
}

/// Whether the edges are just where the board's lines change, or else between all of its lines.
bool explains_edges(const Board& board, Axis axis, const Cut& cut) {
  const bool rows = axis == Axis::row;
  std::size_t runs = 1;
  for (std::size_t k = 1; k < cut.strips.size(); ++k) {
    bool differs = false;
    for (std::size_t n = 0; n < (rows ? board.columns() : board.rows()) && !differs; ++n) {
      differs = rows ? board.at(k, n) != board.at(k - 1, n) : board.at(n, k) != board.at(n, k - 1);
    }
    if (differs) ++runs;
  }
  return runs > 1 && (cut.bands == runs || cut.bands == cut.strips.size());
}

/// The middle of the widest gap between `levels`, if no other gap comes near it.
std::optional<float> split_of(const std::vector<float>& samples) {
  // One sample from each of a thousand ranges shows the gaps, with no need to sort.
  const auto [low, high] = std::ranges::minmax(samples);
  if (low == high) return {};
  std::vector<float> levels(1001, -1);
  for (const float sample : samples) {
    levels[static_cast<std::size_t>((sample - low) / (high - low) * 1000)] = sample;
  }
  std::erase(levels, -1.0F);
  float widest = 0;
  float second = 0;
  float split = 0;
  for (std::size_t k = 1; k < levels.size(); ++k) {
    const float gap = levels[k] - levels[k - 1];
    second = std::max(second, std::min(gap, widest));
    if (gap > widest) split = levels[k] - gap / 2;
    widest = std::max(widest, gap);
  }
  if (widest <= 2 * second) return {};
  return split;
}

std::optional<Board> read_cells(const View& view, const Strips& rows, const Strips& columns) {
  const auto points = [](Strip core) {
    const std::size_t inset = width_of(core) / 8;
    return std::array{core.begin + inset, (core.begin + core.end) / 2, core.end - 1 - inset};
  };
  std::vector<float> levels;
  for (const Strip row : rows) {
    for (const Strip column : columns) {
      for (const std::size_t y : points(row)) {
        for (const std::size_t x : points(column)) levels.push_back(view.at(y, x));
      }
    }
  }
  const auto split = split_of(levels);
  if (!split) return {};
  Board board(rows.size(), columns.size());
  for (std::size_t k = 0; k < levels.size(); ++k) {
    const bool light = levels[k] > *split;
    if (light != (levels[k - k % 9] > *split)) return {};
    board.set(k / 9 / columns.size(), k / 9 % columns.size(), light);
  }
  return board;
}

/// Whether all of one outer row or column is the same, so that it could be a margin.
bool has_plain_side(const Board& board) {
  const std::size_t bottom = board.rows() - 1;
  const std::size_t right = board.columns() - 1;
  const auto plain = [&](std::size_t top, std::size_t left, std::size_t down, std::size_t across) {
    for (std::size_t r = top, c = left; r <= bottom && c <= right; r += down, c += across) {
      if (board.at(r, c) != board.at(top, left)) return false;
    }
    return true;
  };
  return plain(0, 0, 0, 1) || plain(bottom, 0, 0, 1) || plain(0, 0, 1, 0) || plain(0, right, 1, 0);
}

/// One try at reading a picture, by one rule for its edges.
class Attempt {
 public:
  Attempt(const Picture& picture, std::optional<Size> cells, EdgeRule rule)
      : down_{picture, Axis::row}, across_{picture, Axis::column}, cells_(cells), rule_(rule) {}

  std::optional<Reading> read(const Grid& all) {
    // A plain band on only some sides may be a margin, or a line of equal cells.
    const Grid outer = peeled(all, 4);
    const Grid inner = peeled(outer, 1);
    auto with = read_inside(outer, all);
    const bool same =
        inner.rows.size() == outer.rows.size() && inner.columns.size() == outer.columns.size();
    auto without = same ? std::nullopt : read_inside(inner, all);
    if (with && without && with->board != without->board) throw_unsure();
    // Only a count, or grid lines, can show that such a band is cells.
    if (with && !cells_ && has_plain_side(with->board)) {
      const Strips& rows = with->grid.rows;
      if (!same || rows[0].end == rows[1].begin) throw_unsure();
    }
    return with ? with : without;
  }

  [[nodiscard]] bool found_cells() const { return found_cells_; }

 private:
  [[noreturn]] void throw_unsure() const {
    throw InputError(
        fmt::format("a plain band at the side of the picture may be cells or a margin; {}",
                    cells_ ? "crop the picture to the board, and use --cell in place of --grid"
                           : "give the number of rows and columns with --grid MxN"));
  }

  /// Takes off layers of plain bands, for as long as a layer has at least this many `sides`.
  [[nodiscard]] Grid peeled(Grid bands, std::ptrdiff_t sides) const {
    constexpr int most_layers = 6;
    auto& [rows, columns] = bands;
    for (int layer = 0; layer < most_layers && rows.size() > 1 && columns.size() > 1; ++layer) {
      const std::array plain{is_plain(down_, rows.front(), columns, rule_),
                             is_plain(down_, rows.back(), columns, rule_),
                             is_plain(across_, columns.front(), rows, rule_),
                             is_plain(across_, columns.back(), rows, rule_)};
      if (std::ranges::count(plain, true) < sides) break;
      if (plain[0]) rows.erase(rows.begin());
      if (plain[1]) rows.pop_back();
      if (plain[2]) columns.erase(columns.begin());
      if (plain[3]) columns.pop_back();
    }
    return bands;
  }

  /// Cuts one axis into `count` cells, or into the fewest if that is 0.
  [[nodiscard]] std::optional<Cut> cut(const View& view, Strips bands, const Strips& others,
                                       const Strips& all, std::size_t count) const {
    // Grid lines that are thick enough to be bands take turns with the cells.
    Strips cells;
    bool lined = bands.size() % 2 == 1;
    for (std::size_t k = 0; k < bands.size() && lined; k += 2) {
      cells.push_back(bands[k]);
      lined = k == 0 || (3 * width_of(bands[k - 1]) < width_of(bands[k]) &&
                         is_plain(view, bands[k - 1], others, rule_));
    }
    if (lined) bands = cells;
    auto found = count == 0 ? cut_into_fewest(bands, view.length(), rule_)
                            : cut_into(bands, count, view.length(), rule_);
    if (!found) return {};

    // Cells may hide in a wide edge outside the board, as when the picture is rotated.
    const auto first = std::ranges::find(all, bands.front().begin, &Strip::begin);
    const auto next = std::ranges::find(all, bands.back().begin, &Strip::begin) + 1;
    const std::size_t before = first->begin - (first == all.begin() ? 0 : (first - 1)->end);
    const std::size_t after = (next == all.end() ? view.length() : next->begin) - bands.back().end;
    const std::size_t extent = bands.back().end - bands.front().begin;
    if (std::max(before, after) * found->strips.size() >= extent) return {};
    return found;
  }

  std::optional<Reading> read_inside(const Grid& bands, const Grid& all) {
    if (bands.rows.empty() || bands.columns.empty()) return {};
    const Size size = cells_.value_or(Size{});
    auto rows = cut(down_, bands.rows, bands.columns, all.rows, size.rows);
    auto columns = cut(across_, bands.columns, bands.rows, all.columns, size.columns);
    if (rows && columns && !cells_) {
      const Size squares{squares_in(*rows, *columns), squares_in(*columns, *rows)};
      if (auto square = cut(down_, bands.rows, bands.columns, all.rows, squares.rows))
        rows = square;
      if (auto square = cut(across_, bands.columns, bands.rows, all.columns, squares.columns)) {
        columns = square;
      }
    }
    if (!rows || !columns) return {};
    // Very thin cells are more likely a chance fit than the truth.
    const auto [narrow, wide] = std::minmax(rows->pitch, columns->pitch);
    if (!cells_ && wide > 2.1 * narrow) return {};
    auto board = read_cells(down_, rows->cores, columns->cores);
    found_cells_ = found_cells_ || !board;
    if (!board || !explains_edges(*board, Axis::row, *rows) ||
        !explains_edges(*board, Axis::column, *columns)) {
      return {};
    }
    return Reading{{std::move(rows->strips), std::move(columns->strips)}, std::move(*board)};
  }

  View down_;
  View across_;
  std::optional<Size> cells_;
  EdgeRule rule_;
  bool found_cells_ = false;
};

/// Reads cells that are too small to be bands: exact squares in two colours, filling the picture.
std::optional<Reading> read_pixels(const Picture& picture, const Scan& down, const Scan& across,
                                   std::optional<Size> cells) {
  const std::size_t cell =
      cells ? picture.width / cells->columns : std::gcd(down.run_factor, across.run_factor);
  if (!down.two_colours || !across.two_colours || cell == 0 || cell > 4) return {};
  if (down.run_factor % cell != 0 || across.run_factor % cell != 0) return {};
  // Longer runs mean larger cells, which are not whole pixels or have grid lines.
  if (!cells && (std::min(down.shortest_run, across.shortest_run) > 2 * cell ||
                 std::min(down.mean_run, across.mean_run) > 4 * real(cell))) {
    return {};
  }
  Board board = board_of(picture, cell);
  if (cells ? *cells != Size{board.rows(), board.columns()} : has_plain_side(board)) return {};
  Grid grid;
  for (std::size_t y = 0; y < picture.rows.size(); y += cell) grid.rows.push_back({y, y + cell});
  for (std::size_t x = 0; x < picture.width; x += cell) grid.columns.push_back({x, x + cell});
  return Reading{std::move(grid), std::move(board)};
}

}  // namespace

Reading find_grid(const Picture& picture, std::optional<Size> cells) {
  const Scan down({picture, Axis::row});
  const Scan across({picture, Axis::column});
  if (auto reading = read_pixels(picture, down, across, cells)) return std::move(*reading);
  const float contrast = std::max(down.contrast, across.contrast);
  bool found_cells = false;
  for (const float part : {32.0F, 16.0F, 10.0F, 6.0F, 4.0F}) {
    std::optional<Reading> first;
    for (std::size_t blur = 0; blur < EdgeRule::blurs; ++blur) {
      const EdgeRule rule{contrast / part, blur};
      Attempt attempt(picture, cells, rule);
      auto reading = attempt.read({down.bands(rule), across.bands(rule)});
      // Noise can make a wrong count fit, but seldom the same one at the next blur too.
      if (first && reading && reading->board != first->board) {
        throw InputError(
            "the edges in the picture fit more than one grid; give the number of rows "
            "and columns with --grid MxN");
      }
      if (first) break;
      first = std::move(reading);
      found_cells = found_cells || attempt.found_cells();
    }
    if (first) return std::move(*first);
  }
  if (found_cells) {
    throw InputError(
        "the cells do not fall into a dark group and a light group; use a picture with two "
        "colours of cell, in more even light");
  }
  if (cells) {
    throw InputError(
        fmt::format("the edges in the picture do not fit {} rows and {} columns of equal cells; "
                    "check --grid, and that the board is upright and seen from straight above",
                    cells->rows, cells->columns));
  }
  throw InputError(
      "found no grid of equal cells in the picture; the board must be upright and seen from "
      "straight above; crop away anything else, or give the number of cells with --grid MxN");
}

}  // namespace chessboard::picture
