#include "explain/figure.hpp"

#include <numeric>
#include <set>
#include <utility>

namespace chessboard::explain {

Window window_on(std::size_t count, const std::vector<std::size_t>& wanted, std::size_t limit) {
  std::set<std::size_t> shown(wanted.begin(), wanted.end());
  for (std::size_t k = 0; k < count && shown.size() < limit; ++k) shown.insert(k);
  Window window;
  std::size_t next = 0;
  for (const std::size_t index : shown) {
    if (index != next) window.push_back(gap);
    window.push_back(index);
    next = index + 1;
  }
  if (next != count) window.push_back(gap);
  return window;
}

Arrangement::Arrangement(const Board& board, Flips damage)
    : board_(board), damage_(std::move(damage)), rows_(board.rows()), columns_(board.columns()) {
  for (std::size_t c = 0; c < board.columns(); ++c) top_.push_back(board.at(0, c));
  for (const auto& [row, column] : damage_) {
    if (row == 0) top_[column].flip();
  }
  std::iota(rows_.begin(), rows_.end(), std::size_t{0});
  std::iota(columns_.begin(), columns_.end(), std::size_t{0});
}

void Arrangement::apply(const Swap& swap) {
  auto& order = swap.axis == Axis::row ? rows_ : columns_;
  std::swap(order[swap.a], order[swap.b]);
}

std::vector<bool> Arrangement::first_line(Axis axis) const {
  std::vector<bool> cells;
  for (const std::size_t k : axis == Axis::row ? columns_ : rows_) {
    cells.push_back(axis == Axis::row ? board_.at(rows_[0], k) : board_.at(k, columns_[0]));
  }
  return cells;
}

Figure Arrangement::figure(std::size_t window, const std::vector<std::size_t>& rows,
                           const std::vector<std::size_t>& columns) const {
  const auto covers = [](const std::vector<std::size_t>& lines, std::size_t index) {
    return lines.empty() || std::find(lines.begin(), lines.end(), index) != lines.end();
  };
  const bool has_marks = !rows.empty() || !columns.empty();

  Figure figure{.places = window_on(columns_.size(), columns, window)};
  for (const std::size_t r : window_on(rows_.size(), rows, window)) {
    Figure::Strip& strip = figure.strips.emplace_back();
    if (r == gap) continue;
    strip.label = std::to_string(r);
    strip.kind = kind_of(rows_[r]);
    for (const std::size_t c : figure.places) {
      strip.cells.push_back({.value = c != gap && board_.at(rows_[r], columns_[c]),
                             .marked = has_marks && covers(rows, r) && covers(columns, c)});
    }
  }
  return figure;
}

Figure Arrangement::damage_figure(std::size_t window) const {
  std::vector<std::size_t> rows;
  std::vector<std::size_t> columns;
  for (std::size_t k = 0; k < std::min(damage_.size(), window / 2); ++k) {
    rows.push_back(damage_[k].row);
    columns.push_back(damage_[k].column);
  }
  Figure result = figure(window, rows, columns);
  const Window shown = window_on(rows_.size(), rows, window);
  for (std::size_t r = 0; r < shown.size(); ++r) {
    for (std::size_t c = 0; c < result.strips[r].cells.size(); ++c) {
      result.strips[r].cells[c].marked =
          std::count(damage_.begin(), damage_.end(), Flip{shown[r], result.places[c]}) > 0;
    }
  }
  return result;
}

char Arrangement::kind_of(std::size_t row) const {
  std::size_t differences = 0;
  for (std::size_t c = 0; c < board_.columns(); ++c) {
    if (board_.at(row, c) != top_[c]) ++differences;
  }
  if (differences == 0) return 'A';
  return differences == board_.columns() ? 'B' : '?';
}

}  // namespace chessboard::explain
