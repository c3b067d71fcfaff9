#include "explain/walkthrough.hpp"

#include <chessboard/solve.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <iterator>

#include "explain/first_line.hpp"
#include "format/answer_words.hpp"
#include "format/prose.hpp"

namespace chessboard::explain {
namespace {

using format::counted;
using format::name_of;

constexpr std::size_t swaps_shown_of_a_large_board = 3;

std::string capitalised(std::string text) {
  text[0] = static_cast<char>(std::toupper(text[0]));
  return text;
}

std::string ones(std::size_t count) { return count == 0 ? "no ones" : counted(count, "one"); }

/// The swaps that reorder `line`, after the plan's first `done`.
std::vector<Swap> pairs_of(const FirstLine& line, const Plan& plan, std::size_t done) {
  std::vector<Swap> pairs;
  std::copy_if(plan.swaps.begin() + static_cast<std::ptrdiff_t>(done), plan.swaps.end(),
               std::back_inserter(pairs),
               [&](const Swap& swap) { return swap.axis == line.crossing(); });
  return pairs;
}

/// Words each step of one board's walkthrough.
class Narrator {
 public:
  Narrator(const Board& board, std::size_t window)
      : board_(board), window_(window), arrangement_(board, repair(board).value_or(Flips{})) {}

  std::vector<Step> narrate() {
    const Answer answer = solve(board_);
    introduce();
    if (const auto* rectangle = std::get_if<OddRectangle>(&answer)) {
      show_odd_rectangle(*rectangle);
      if (!arrangement_.damage().empty()) show_damage();
      conclude_impossible(reason_for(*rectangle));
      return steps_;
    }
    show_two_kinds_of_row();
    const FirstLine row(arrangement_, Axis::row);
    const FirstLine column(arrangement_, Axis::column);
    if (!row.target() || !column.target()) {
      show_imbalance(column.target() ? row : column, row, column);
      return steps_;
    }
    show_balance("Column 0 and row 0 are balanced",
                 "Every other line equals one of these two or is its opposite, so once they "
                 "alternate, all do.",
                 row, column);
    const Plan& plan = std::get<Plan>(answer);
    for (const FirstLine* line : {&column, &row}) {
      compare_with_patterns(*line);
      pair_off(*line, plan);
    }
    carry_out(plan, {column, row});
    conclude(column.target()->swaps, row.target()->swaps);
    return steps_;
  }

 private:
  [[nodiscard]] bool fits_window() const {
    return std::max(board_.rows(), board_.columns()) <= window_;
  }

  [[nodiscard]] Figure plain_board(const Window& rows = {}, const Window& columns = {}) const {
    return without_kinds(arrangement_.figure(window_, rows, columns));
  }

  /// Marks whole lines.
  [[nodiscard]] Figure plain_board(Axis axis, const Window& lines) const {
    return axis == Axis::row ? plain_board(lines, {}) : plain_board(Window{}, lines);
  }

  void introduce() {
    std::string text = fmt::format(
        "It has {} and {}. A move swaps any two rows or any two columns. The goal is a "
        "chessboard, where no two equal cells are side by side.",
        counted(board_.rows(), "row"), counted(board_.columns(), "column"));
    if (!fits_window()) text += " The figures show a part of it; the counts cover all of it.";
    steps_.push_back(
        {Stage::board,
         "The board",
         text,
         {plain_board()},
         {{"rows", fmt::to_string(board_.rows())}, {"columns", fmt::to_string(board_.columns())}}});
  }

  void show_two_kinds_of_row() {
    steps_.push_back(
        {Stage::rectangles,
         "Every row is row 0 or its opposite",
         "Swaps only move a rectangle's four corners, and in a chessboard they hold an even "
         "number of ones: their XOR is 0. So each row must match row 0 everywhere (A) or nowhere "
         "(B). Here they all do.",
         {arrangement_.figure(window_)},
         {{"xor", "0 for every r, c"}}});
  }

  void show_odd_rectangle(const OddRectangle& rectangle) {
    const std::size_t r = rectangle.rows[1];
    const std::size_t c = rectangle.columns[1];
    const std::string sum = fmt::format("{:d} ^ {:d} ^ {:d} ^ {:d} = 1", board_.at(0, 0),
                                        board_.at(0, c), board_.at(r, 0), board_.at(r, c));
    steps_.push_back(
        {Stage::rectangles,
         "A rectangle has an odd number of ones",
         fmt::format(
             "Rows 0 and {} cross columns 0 and {} at corners whose XOR is {}. Swaps only "
             "move those corners, and in a chessboard every such XOR is 0. So rows 0 and {} are "
             "neither equal nor opposite. A and B mark two opposite kinds of row, and ? a row of "
             "neither kind.",
             r, c, sum, r),
         {arrangement_.figure(window_, {0, r}, {0, c})},
         {{"r", fmt::to_string(r)}, {"c", fmt::to_string(c)}, {"xor", sum}}});
  }

  void show_damage() {
    const Flips& damage = arrangement_.damage();
    const bool is_one = damage.size() == 1;
    steps_.push_back(
        {Stage::rectangles,
         is_one ? "One cell is damaged" : fmt::format("These {} cells are damaged", damage.size()),
         fmt::format("The board would be solvable with {} flipped, {}. No fewer flips would do.",
                     is_one ? "this cell" : "these cells", format::describe(damage, 6)),
         {arrangement_.damage_figure(window_)}});
    steps_.back().advice = "To flip and then solve, run chessboard solve --repair.";
  }

  [[nodiscard]] std::string reason_for(const OddRectangle& rectangle) const {
    const std::size_t damaged = arrangement_.damage().size();
    return fmt::format(
        "Row {} is neither row 0 nor its opposite, and no swap changes that. {}", rectangle.rows[1],
        damaged == 0
            ? "The four marked cells show it: they hold an odd number of ones."
            : fmt::format("Flipping the marked {} would help, but a swap cannot flip a cell.",
                          damaged == 1 ? "cell" : "cells"));
  }

  void show_balance(const std::string& title, const std::string& consequence, const FirstLine& row,
                    const FirstLine& column) {
    const auto share = [](const FirstLine& line) {
      return fmt::format("{} of {}", line.ones(), line.length());
    };
    steps_.push_back(
        {Stage::balance,
         title,
         "In a line that alternates, the counts of ones and zeros differ by at most 1, and "
         "swaps never change them. " +
             consequence,
         {column.alone(window_), row.alone(window_)},
         {{"ones(column 0)", share(column)}, {"ones(row 0)", share(row)}}});
  }

  void show_imbalance(const FirstLine& line, const FirstLine& row, const FirstLine& column) {
    const std::string name = capitalised(line.name());
    const std::string counts =
        fmt::format("{} has {} and {}, so it can never alternate", name,
                    counted(line.ones(), "one"), counted(line.length() - line.ones(), "zero"));
    show_balance(name + " is unbalanced", counts + '.', row, column);
    steps_.back().figures.push_back(plain_board(line.axis(), {0}));
    conclude_impossible(counts +
                        ", wherever swaps move it. In a chessboard every line alternates.");
  }

  void compare_with_patterns(const FirstLine& line) {
    const bool chosen = line.target()->starts_with_one;
    std::string text =
        fmt::format("Only {} swaps reorder a {}. ", name_of(line.crossing()), name_of(line.axis()));
    if (line.length() % 2 == 1) {
      text += fmt::format(
          "At odd length, the two patterns have different numbers of ones. This line has {}, so it "
          "cannot become {}, which has {}{}. The target is {}.",
          ones(line.ones()), line.name_of(!chosen), ones(line.ones_in(!chosen)),
          line.misplaced(!chosen) < line.misplaced(chosen) ? ", although that looks closer" : "",
          line.name_of(chosen));
    } else {
      text += fmt::format(
          "At even length both patterns have {}, as this line does, so it can become either. {} "
          "{}.",
          counted(line.ones(), "one"),
          line.misplaced(false) == line.misplaced(true) ? "They are equally close, so take"
                                                        : "The closer one is",
          line.name_of(chosen));
    }
    steps_.push_back({Stage::patterns,
                      capitalised(line.name()) + " against both patterns",
                      text,
                      {line.above_patterns(window_)},
                      {{"line", line.name()}, {"target", line.name_of(chosen)}}});
  }

  void pair_off(const FirstLine& line, const Plan& plan) {
    const std::vector<Swap> pairs = pairs_of(line, plan, 0);
    const std::string_view noun = name_of(line.crossing());
    Step step{.stage = Stage::pairs,
              .title = fmt::format("No {} is misplaced", noun),
              .text = capitalised(fmt::format("{} 0 already alternates, so no {} swap is needed.",
                                              name_of(line.axis()), noun)),
              .figures = {line.above_patterns(window_, pairs)},
              .variables = {{"line", line.name()},
                            {"misplaced", fmt::to_string(2 * pairs.size())},
                            {"cost", fmt::to_string(pairs.size())}}};
    if (!pairs.empty()) {
      step.title = fmt::format("Pair off the misplaced {}s", noun);
      step.text = fmt::format(
          "Of the {} misplaced {}s, half start with a 1 where a 0 belongs, and half the reverse. "
          "Swapping one of each fixes both. No swap fixes more than two, so no plan has fewer than "
          "{}.",
          2 * pairs.size(), noun, counted(pairs.size(), fmt::format("{} swap", noun)));
    }
    steps_.push_back(step);
  }

  /// `lines` are column 0 and row 0.
  void carry_out(const Plan& plan, std::array<FirstLine, 2> lines) {
    const std::size_t total = plan.swaps.size();
    const bool shows_all = fits_window() || total <= swaps_shown_of_a_large_board + 1;
    const std::size_t shown = shows_all ? total : swaps_shown_of_a_large_board;
    for (std::size_t k = 0; k < total; ++k) {
      const Swap& swap = plan.swaps[k];
      arrangement_.apply(swap);
      if (k >= shown) continue;
      show_swap(swap, k + 1, total);
      for (FirstLine& line : lines) {
        line = line.after(swap, arrangement_);
        if (line.axis() == swap.axis && swap.a != 0) continue;  // This line has not changed.
        steps_.back().figures.push_back(line.above_patterns(window_, pairs_of(line, plan, k + 1)));
      }
    }
    if (shown < total) {
      steps_.push_back({Stage::swap,
                        fmt::format("Swaps {} to {}", shown + 1, total),
                        "Each fixes two more lines.",
                        {plain_board()}});
      steps_.back().advice = "To list them, run chessboard solve --plan.";
    }
  }

  void show_swap(const Swap& swap, std::size_t number, std::size_t total) {
    const std::string_view noun = name_of(swap.axis);
    std::string text =
        fmt::format("After swap {} of {}, both {}s are in place.", number, total, noun);
    if (swap.a == 0) {
      text += fmt::format(
          " The new {0} 0 is the opposite of the old one, so its cells and its target are both "
          "inverted. That does not change which {1}s are misplaced.",
          noun, swap.axis == Axis::row ? "column" : "row");
    }
    steps_.push_back({Stage::swap,
                      capitalised(to_string(Plan{{swap}})),
                      text,
                      {plain_board(swap.axis, {swap.a, swap.b})},
                      {{"pair", fmt::format("{}s {}, {}", noun, swap.a, swap.b)},
                       {"moves", fmt::to_string(number)}},
                      swap});
  }

  void conclude(std::size_t row_swaps, std::size_t column_swaps) {
    const std::string moves = fmt::to_string(row_swaps + column_swaps);
    steps_.push_back(
        {Stage::answer,
         "The answer is " + moves,
         fmt::format("That is {} and {}. Row swaps never reorder a row, nor column swaps a column, "
                     "so neither kind can do the other's work, and the two costs add.",
                     counted(row_swaps, "row swap"), counted(column_swaps, "column swap")),
         {plain_board()},
         {{"moves", moves}}});
  }

  void conclude_impossible(const std::string& reason) {
    steps_.push_back({Stage::impossible,
                      "The answer is -1",
                      reason,
                      {without_kinds(steps_.back().figures.back())},
                      {{"moves", "-1"}}});
  }

  const Board& board_;
  std::size_t window_;
  Arrangement arrangement_;
  std::vector<Step> steps_;
};

}  // namespace

std::vector<Step> walk_through(const Board& board, std::size_t window) {
  return Narrator(board, window).narrate();
}

}  // namespace chessboard::explain
