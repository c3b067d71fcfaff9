#include <array>
#include <cmath>
#include <numeric>
#include <optional>
#include <utility>

#include "picture/patch.hpp"
#include "picture/search.hpp"

namespace chessboard::picture {
namespace {

/// A sample that is this part of the contrast from its cell's colour belongs to a mark.
constexpr float mark_contrast = 0.4F;
/// A mark keeps off the rim. The corners are not asked, since they may be round.
constexpr int most_marked_on_rim = 1;
constexpr int most_marked = Patch::side * Patch::side * 2 / 5;
/// Where two cells of one colour meet, a step of this part of the contrast is a shadow's doing.
constexpr float shadow_contrast = 0.18F;
/// Text makes a few steps that look partly like a border. Cells make at least one in this many.
constexpr std::size_t cells_for_a_step = 4;
/// Plain lines of cells look like a margin, so the lines beyond them are looked at too.
constexpr std::size_t lines_beside = 5;
/// A band that goes on past a corner for this part of a cell is no line of cells.
constexpr std::size_t overhangs_in_cell = 3;
constexpr std::size_t rims_in_cell = 12;
/// Beside the board, patches of this size fit in a cell, but not in the stroke of a letter.
constexpr std::size_t patches_in_cell = 4;
constexpr std::size_t smallest_patch = 4;
/// How far a grid line stands out, as a part of the contrast. Beside an edge, ripple does so too.
constexpr float line_contrast = 0.08F;
/// The sides of a square differ by at most one part in so many.
constexpr std::size_t parts_in_square = 25;

Patch patch_of(const Picture& picture, Strip rows, Strip columns) {
  return {rows, columns, [&](std::size_t y, std::size_t x) { return picture.level(y, x); }};
}

/// Whether it has one colour, but for a mark in its middle and thin lines across it.
bool is_flat(const Patch& patch, float contrast) {
  const float colour = median_of(patch.sides());
  constexpr std::size_t last = Patch::side - 1;
  int inside = 0;
  int on_rim = 0;
  for (const bool is_turned : {false, true}) {
    const auto marked = [&](std::size_t a, std::size_t b) {
      const float level = patch.samples[is_turned ? b * Patch::side + a : a * Patch::side + b];
      return std::abs(level - colour) > mark_contrast * contrast ? 1 : 0;
    };
    for (std::size_t k = 1; k < last; ++k) {
      const int ends = marked(k, 0) + marked(k, last);
      const bool is_thin_line = ends == 2 && marked(k - 1, 0) == 0;
      on_rim += is_thin_line ? 0 : ends;
      for (std::size_t n = 1; n < last && !is_turned; ++n) inside += marked(k, n);
    }
  }
  return inside <= most_marked && on_rim <= most_marked_on_rim;
}

struct Colours {
  float split;
  float contrast;
};

/// Splits the levels at their widest gap, if no other gap is even half as wide.
std::optional<Colours> two_colours(std::vector<float> levels) {
  std::ranges::sort(levels);
  std::vector<float> gaps(levels.size());
  for (std::size_t k = 1; k < levels.size(); ++k) gaps[k] = levels[k] - levels[k - 1];
  const auto first_light = static_cast<std::size_t>(std::ranges::max_element(gaps) - gaps.begin());
  const float widest = std::exchange(gaps[first_light], 0.0F);
  if (widest <= 2 * std::ranges::max(gaps)) return {};
  return Colours{levels[first_light] - widest / 2,
                 levels[(first_light + levels.size()) / 2] - levels[first_light / 2]};
}

enum class End { open, cut_off, bounded };

/// The picture before the board's first line and after its last.
class Beside {
 public:
  Beside(const Picture& picture, const Grid& cores, const Board& board, Axis axis, float contrast)
      : picture_(picture),
        board_(board),
        is_rows_(axis == Axis::row),
        own_(is_rows_ ? cores.rows : cores.columns),
        others_(is_rows_ ? cores.columns : cores.rows),
        contrast_(contrast) {}

  /// Whether the board goes on there, with cells of any size.
  [[nodiscard]] bool has_cells() const {
    for (std::size_t away = pitch_; away <= lines_beside * pitch_; away += pitch_) {
      if (has_equal_cells({own_.front().begin + rim_ - away, own_.front().end - rim_ - away}) ||
          has_equal_cells({own_.back().begin + rim_ + away, own_.back().end - rim_ + away})) {
        return true;
      }
    }
    const std::size_t side = std::max(pitch_ / patches_in_cell, smallest_patch);
    for (std::size_t away = side; away <= pitch_; away += side / 2) {
      for (const std::size_t begin : {own_.front().begin - away, own_.back().end + away - side}) {
        if (has_smaller_cells({begin, begin + side})) return true;
      }
    }
    return false;
  }

  /// Whether the lines come in equal groups, with grid lines only between those.
  [[nodiscard]] bool lacks_grid_lines() const {
    return group(others_) > 1 && is_ruled(group(others_), others_);
  }

  /// If the first or last line across these has one colour: how it ends.
  [[nodiscard]] std::optional<End> end_of_plain_side() const {
    std::optional<End> weakest;
    for (const std::size_t n : {std::size_t{0}, others_.size() - 1}) {
      std::size_t k = 1;
      while (k < own_.size() && at(k, n) == at(0, n)) ++k;
      if (k == own_.size()) weakest = std::min(weakest.value_or(End::bounded), ends_of(others_[n]));
    }
    return weakest;
  }

  /// Whether fewer, larger lines would fit too, with the rest of them in the margin.
  [[nodiscard]] bool has_room() const {
    const std::size_t unit = group({});
    return unit > 1 && is_inside({0, span_ * unit / (unit - 1)});
  }

  /// Whether a frame or a third colour ends it on both sides. Grid lines that go on are no frame.
  [[nodiscard]] bool is_bounded() const {
    const auto [first, last, gap] =
        std::tuple(others_[0].begin, others_.back().end, others_[0].width() / 2);
    const Strips beyond = {{first - 2 * gap, first - gap}, {last + gap, last + 2 * gap}};
    return (group({}) == 1 || !is_ruled(group({}), beyond)) &&
           std::ranges::all_of(others_,
                               [&](Strip other) { return ends_of(other) == End::bounded; });
  }

  /// Times a number that is the same for both axes, so that it is not rounded.
  [[nodiscard]] std::size_t scaled_pitch() const { return span_ * (others_.size() - 1); }

 private:
  /// What becomes of the colours of `other`'s first and last cell, just beyond them.
  [[nodiscard]] End ends_of(Strip other) const {
    const auto end_of = [&](Strip cell, bool is_last) {
      for (std::size_t away = 0; away <= std::max(pitch_ / overhangs_in_cell, smallest_patch);
           ++away) {
        const std::size_t k = is_last ? cell.end + away : cell.begin - away - 1;
        if (!is_inside({k, k + 1})) return away > rim_ ? End::open : End::cut_off;
        if (std::abs(colour(cell, other) - colour({k, k + 1}, other)) > shadow_contrast * contrast_)
          return End::bounded;
      }
      return End::open;
    };
    return std::min(end_of(own_.front(), false), end_of(own_.back(), true));
  }

  /// The most lines that are always equal, with no grid line between them in `others`.
  [[nodiscard]] std::size_t group(const Strips& others) const {
    std::size_t unit = own_.size();
    for (std::size_t k = 1; k < own_.size() && unit > 1; ++k) {
      std::size_t n = 0;
      while (n < others_.size() && at(k, n) == at(k - 1, n)) ++n;
      if (n < others_.size() || is_ruled(k, others)) unit = std::gcd(unit, k);
    }
    return unit;
  }

  /// Whether a grid line lies before line `k`. One of a middle colour is flat, unlike a blur.
  [[nodiscard]] bool is_ruled(std::size_t k, const Strips& others) const {
    for (const Strip other : others) {
      if (k == own_.size() || !is_inside(other, true)) continue;
      const auto [low, high] =
          std::ranges::minmax({colour(own_[k - 1], other), colour(own_[k], other)});
      const float least = line_contrast * (contrast_ + high - low);
      for (std::size_t y = own_[k - 1].end - rim_ - 1; y <= own_[k].begin + rim_; ++y) {
        const float level = colour({y, y + 1}, other);
        if (std::abs(level - low) <= least || std::abs(level - high) <= least) continue;
        if (level < low || level > high || level == colour({y - 1, y}, other)) return true;
      }
    }
    return false;
  }

  [[nodiscard]] bool at(std::size_t k, std::size_t n) const {
    return is_rows_ ? board_.at(k, n) : board_.at(n, k);
  }

  [[nodiscard]] float colour(Strip line, Strip other) const {
    return median_of(patch_at(line, other).sides());
  }

  [[nodiscard]] Patch patch_at(Strip line, Strip other) const {
    return patch_of(picture_, is_rows_ ? line : other, is_rows_ ? other : line);
  }

  /// Before the picture's start, a place wraps around, and so is past its end.
  [[nodiscard]] bool is_inside(Strip line, bool is_across = false) const {
    const std::size_t extent = is_rows_ != is_across ? picture_.rows.size() : picture_.width;
    return line.begin < line.end && line.end <= extent;
  }

  [[nodiscard]] bool has_equal_cells(Strip line) const {
    // The places at its two ends count too, since the corner may be its only other cell.
    Strips others = others_;
    const std::size_t pitch = others[1].middle() - others[0].middle();
    others.insert(others.begin(), {others[0].begin - pitch, others[0].end - pitch});
    others.push_back({others.back().begin + pitch, others.back().end + pitch});
    std::optional<std::array<float, 4>> last;
    std::size_t steps = 0;
    for (const Strip other : others) {
      if (!is_inside(line) || !is_inside(other, true)) continue;
      auto sides = patch_at(line, other).sides();
      std::ranges::sort(sides);
      // Whether they lie far from the last cell's sides, if the `stray` odd ones are left out.
      const auto is_step = [&](std::size_t stray) {
        return last && std::max(sides[stray] - (*last)[3 - stray],
                                (*last)[stray] - sides[3 - stray]) > mark_contrast * contrast_;
      };
      if (is_step(0)) return true;
      // A part of a step to a corner, or from one, is most often a label's doing.
      if (is_step(1) && other.begin > others_[0].begin && other.begin <= others_.back().begin)
        ++steps;
      last = sides;
    }
    return steps * cells_for_a_step >= others_.size();
  }

  /// Whether its solid patches have two colours. One patch alone may lie in a thick stroke.
  [[nodiscard]] bool has_smaller_cells(Strip line) const {
    std::array<std::size_t, 2> counts{};
    float last = 0;
    for (auto k = others_[0].begin; is_inside(line) && k + line.width() <= others_.back().end;
         k += line.width()) {
      const auto [low, high] = std::ranges::minmax(patch_at(line, {k, k + line.width()}).samples);
      if (high - low > mark_contrast * contrast_) continue;
      // Only neighbours are compared, since the light may change slowly.
      if (std::abs(low + high - std::exchange(last, low + high)) > 2 * mark_contrast * contrast_)
        std::swap(counts[0], counts[1]);
      ++counts[0];
    }
    return std::min(counts[0], counts[1]) > 1;
  }

  const Picture& picture_;
  const Board& board_;
  bool is_rows_;
  const Strips& own_;
  const Strips& others_;
  float contrast_;
  std::size_t span_ = own_.back().middle() - own_.front().middle();
  std::size_t pitch_ = span_ / (own_.size() - 1);
  // Without its rim, a line keeps clear of the blur of the board's own cells.
  std::size_t rim_ = own_.front().width() / rims_in_cell;
};

/// A band in one of the two cell colours may be a margin, or cells that end at the corners. If that
/// leaves another outline, ours must win by square cells, or else by a frame or a third colour.
std::optional<Obstacle> doubt_about(const Beside& down, const Beside& across) {
  if (down.has_cells() || across.has_cells()) return Obstacle::more_cells;
  if (down.lacks_grid_lines() || across.lacks_grid_lines()) return Obstacle::few_lines;
  const std::array plain = {across.end_of_plain_side(), down.end_of_plain_side()};
  if (plain[0] == End::open || plain[1] == End::open) return Obstacle::plain_line;
  const std::array is_free = {plain[0] || down.has_room(), plain[1] || across.has_room()};
  const auto [low, high] = std::ranges::minmax({down.scaled_pitch(), across.scaled_pitch()});
  // If ours are square, other cells are so only if they differ along both axes.
  if (std::ranges::count(is_free, true) <= (high - low <= low / parts_in_square ? 1 : 0)) return {};
  if (down.is_bounded() && across.is_bounded()) return {};
  return Obstacle::plain_line;
}

}  // namespace

std::variant<Board, Obstacle> read_cells(const Picture& picture, const Grid& cores,
                                         bool weighs_outline) {
  const auto& [rows, columns] = cores;
  std::vector<float> sides;
  for (const Strip row : rows) {
    for (const Strip column : columns) {
      for (const float level : patch_of(picture, row, column).sides()) sides.push_back(level);
    }
  }
  const auto colours = two_colours(sides);
  if (!colours) return Obstacle::not_two_colours;

  Board board(rows.size(), columns.size());
  for (std::size_t r = 0; r < rows.size(); ++r) {
    for (std::size_t c = 0; c < columns.size(); ++c) {
      const std::size_t top = 4 * (r * columns.size() + c);
      const auto is_light = [&](std::size_t k) { return sides[k] > colours->split; };
      const auto has_step = [&](std::size_t a, std::size_t b) {
        return is_light(a) == is_light(b) &&
               std::abs(sides[a] - sides[b]) > shadow_contrast * colours->contrast;
      };
      const auto [darkest, lightest] = std::minmax_element(&sides[top], &sides[top] + 4);
      if (*darkest <= colours->split && *lightest > colours->split) return Obstacle::cells_not_flat;
      const Patch patch = patch_of(picture, rows[r], columns[c]);
      if (!is_flat(patch, colours->contrast)) return Obstacle::cells_not_flat;
      board.set(r, c, is_light(top));
      // The bottom of the cell above, and the right of the cell before.
      if ((r > 0 && has_step(top, top - 4 * columns.size() + 1)) ||
          (c > 0 && has_step(top + 2, top - 1))) {
        return Obstacle::not_two_colours;
      }
    }
  }
  if (!weighs_outline) return board;
  const auto doubt = doubt_about({picture, cores, board, Axis::row, colours->contrast},
                                 {picture, cores, board, Axis::column, colours->contrast});
  if (doubt) return *doubt;
  return board;
}

}  // namespace chessboard::picture
