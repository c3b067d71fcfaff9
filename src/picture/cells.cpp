#include <array>
#include <cmath>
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

/// The picture before the board's first line and after its last.
class Beside {
 public:
  Beside(const Picture& picture, const Grid& cores, Axis axis, float contrast)
      : picture_(picture),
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

  [[nodiscard]] bool has_margin_as_side() const {
    return is_margin(others_.front()) || is_margin(others_.back());
  }

 private:
  /// Whether `side` has one colour, which goes on past the board's corner as a margin does.
  [[nodiscard]] bool is_margin(Strip side) const {
    const auto differ = [&](Strip a, Strip b) {
      return std::abs(median_of(patch_at(a, side).sides()) - median_of(patch_at(b, side).sides())) >
             shadow_contrast * contrast_;
    };
    const auto goes_on = [&](Strip corner, bool is_last) {
      for (std::size_t away = 0; away <= pitch_ / overhangs_in_cell; ++away) {
        const std::size_t k = is_last ? corner.end + away : corner.begin - away - 1;
        if (!is_inside({k, k + 1})) return away > rim_;
        if (differ(corner, {k, k + 1})) return false;
      }
      return true;
    };
    return std::ranges::adjacent_find(own_, differ) == own_.end() &&
           (goes_on(own_.front(), false) || goes_on(own_.back(), true));
  }

  [[nodiscard]] Patch patch_at(Strip line, Strip other) const {
    return patch_of(picture_, is_rows_ ? line : other, is_rows_ ? other : line);
  }

  /// Before the picture's start, a place wraps around, and so is past its end.
  [[nodiscard]] bool is_inside(Strip line) const {
    return line.begin < line.end && line.end <= (is_rows_ ? picture_.rows.size() : picture_.width);
  }

  [[nodiscard]] bool has_equal_cells(Strip line) const {
    if (!is_inside(line)) return false;
    std::array<float, 4> last{};
    std::size_t steps = 0;
    for (const Strip other : others_) {
      auto sides = patch_at(line, other).sides();
      std::ranges::sort(sides);
      // Whether they lie far from the last cell's sides, if the `stray` odd ones are left out.
      const auto is_step = [&](std::size_t stray) {
        return other != others_.front() &&
               std::max(sides[stray] - last[3 - stray], last[stray] - sides[3 - stray]) >
                   mark_contrast * contrast_;
      };
      if (is_step(0)) return true;
      if (is_step(1)) ++steps;
      last = sides;
    }
    return steps * cells_for_a_step >= others_.size();
  }

  [[nodiscard]] bool has_smaller_cells(Strip line) const {
    if (!is_inside(line)) return false;
    ColourCount count(mark_contrast * contrast_);
    for (auto k = others_.front().begin; k + line.width() <= others_.back().end;
         k += line.width()) {
      count.add(patch_at(line, {k, k + line.width()}));
    }
    return count.has_two();
  }

  const Picture& picture_;
  bool is_rows_;
  const Strips& own_;
  const Strips& others_;
  float contrast_;
  std::size_t pitch_ = (own_.back().begin - own_.front().begin) / (own_.size() - 1);
  // Without its rim, a line keeps clear of the blur of the board's own cells.
  std::size_t rim_ = own_.front().width() / rims_in_cell;
};

}  // namespace

std::variant<Board, Obstacle> read_cells(const Picture& picture, const Grid& cores) {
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
  for (const Axis axis : {Axis::row, Axis::column}) {
    const Beside beside(picture, cores, axis, colours->contrast);
    if (beside.has_cells()) return Obstacle::more_cells;
    if (beside.has_margin_as_side()) return Obstacle::plain_line;
  }
  return board;
}

}  // namespace chessboard::picture
