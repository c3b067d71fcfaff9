#include "explain/first_line.hpp"

#include <fmt/format.h>

#include "format/answer_words.hpp"
#include "format/prose.hpp"

namespace chessboard::explain {
namespace {

bool pattern_at(bool pattern, std::size_t index) { return pattern == (index % 2 == 0); }

}  // namespace

FirstLine::FirstLine(const Arrangement& board, Axis axis)
    : axis_(axis), cells_(board.first_line(axis)) {
  for (const bool cell : cells_) tally_.add(cell);
  target_ = best_target(tally_);
}

FirstLine FirstLine::after(const Swap& swap, const Arrangement& board) const {
  FirstLine line(board, axis_);
  // A plan swaps only lines of opposite kinds.
  line.target_->starts_with_one = target_->starts_with_one != (swap.axis == axis_ && swap.a == 0);
  return line;
}

std::string FirstLine::name() const { return fmt::format("{} 0", format::name_of(axis_)); }

std::string FirstLine::name_of(bool pattern) const {
  const std::string start = pattern ? "10101" : "01010";
  return length() <= start.size() ? start.substr(0, length()) : start.substr(0, 4) + "…";
}

Figure FirstLine::alone(std::size_t window) const {
  Figure figure{.line = axis_, .places = window_on(length(), {}, window)};
  figure.strips = {own_strip(figure.places)};
  return figure;
}

Figure FirstLine::above_patterns(std::size_t window, const std::vector<Swap>& pairs) const {
  // A long line shows both ends of its first pair, however far apart they are.
  const auto wanted = pairs.empty() ? Window{} : Window{pairs[0].a, pairs[0].b};
  Figure figure{.line = axis_, .places = window_on(length(), wanted, window)};
  const Window& places = figure.places;
  figure.strips = {own_strip(places), pattern_strip(places, false), pattern_strip(places, true)};

  for (const Swap& pair : pairs) {
    const std::size_t a = position_in(places, pair.a);
    const std::size_t b = position_in(places, pair.b);
    if (a == places.size() || b == places.size()) continue;
    figure.pairs.push_back(pair);
    figure.strips[0].cells[a].marked = true;
    figure.strips[0].cells[b].marked = true;
  }
  return figure;
}

Figure::Strip FirstLine::own_strip(const Window& places) const {
  Figure::Strip strip{
      .label = name(),
      .remark = format::counted(ones(), "one") + ", " + format::counted(length() - ones(), "zero")};
  for (const std::size_t k : places) strip.cells.push_back({.value = k != gap && cells_[k]});
  return strip;
}

Figure::Strip FirstLine::pattern_strip(const Window& places, bool pattern) const {
  const bool fits = ones_in(pattern) == ones();
  Figure::Strip strip{.label = name_of(pattern), .rejected = pattern != target()->starts_with_one};
  strip.remark =
      fits ? fmt::format("{} misplaced{}", misplaced(pattern), strip.rejected ? "" : ", chosen")
           : fmt::format("{}, ruled out", format::counted(ones_in(pattern), "one"));
  for (const std::size_t k : places) {
    const bool value = pattern_at(pattern, k);
    strip.cells.push_back({.value = value, .marked = fits && k != gap && cells_[k] != value});
  }
  return strip;
}

}  // namespace chessboard::explain
