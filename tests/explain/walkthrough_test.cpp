#include "explain/walkthrough.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "explain/views.hpp"
#include "generate/generate.hpp"
#include "tests/oracle.hpp"

namespace chessboard::explain {
namespace {

/// The figure's cells, or with `marks` a "*" for each marked one.
std::string text_of(const Figure& figure, bool marks = false) {
  std::string text;
  for (const auto& strip : figure.strips) {
    if (!text.empty()) text += '/';
    for (const auto& cell : strip.cells) {
      text += marks ? ".*"[cell.marked ? 1 : 0] : "01"[cell.value ? 1 : 0];
    }
  }
  return text;
}

TEST(Walkthrough, EachSwapShowsABoardOneMoveCloserBySearch) {
  const auto solvable = search(5, 4);
  for (const auto& [cells, moves] : solvable) {
    int left = moves;
    const auto steps = walk_through(Board::from_cells(cells));
    for (const Step& step : steps) {
      if (step.stage != Stage::swap) continue;
      EXPECT_EQ(solvable.at(cells_of(board_of(text_of(step.figures[0])))), --left);
    }
    EXPECT_EQ(left, 0);
    EXPECT_EQ(steps.back().title, "The answer is " + std::to_string(moves));
  }
}

TEST(Walkthrough, TheLatestFigureOfEachLineIsTrueOfTheBoardThenShown) {
  for (const auto& [start, moves] : search(5, 4)) {
    std::map<std::optional<Axis>, Figure> latest;
    for (const Step& step : walk_through(Board::from_cells(start))) {
      for (const Figure& figure : step.figures) latest[figure.line] = figure;
      const Board board = board_of(text_of(latest[std::nullopt]));
      for (const auto& [axis, figure] : latest) {
        if (!axis) continue;
        for (std::size_t k = 0; k < figure.places.size(); ++k) {
          ASSERT_EQ(figure.strips[0].cells[k].value,
                    axis == Axis::row ? board.at(0, k) : board.at(k, 0));
        }
        const auto& target =
            figure.strips.back().rejected ? figure.strips[1] : figure.strips.back();
        const auto marks =
            std::ranges::count_if(target.cells, [](auto cell) { return cell.marked; });
        // The cells that differ from the target are those that are still to be swapped.
        if (step.stage == Stage::swap) {
          ASSERT_EQ(marks, 2 * std::ssize(figure.pairs));
        }
      }
    }
  }
}

TEST(Walkthrough, MarksTheOddRectangleAndTheDamagedCell) {
  const auto steps = walk_through(board_of("010/101/011"));
  ASSERT_EQ(steps.size(), 4U);
  EXPECT_EQ(text_of(steps[1].figures[0], true), "*.*/.../*.*");
  EXPECT_EQ(steps[1].figures[0].strips[2].kind, '?');
  EXPECT_EQ(text_of(steps[2].figures[0], true), ".../.../..*");
  EXPECT_EQ(steps[3].title, "The answer is -1");
}

TEST(Walkthrough, NamesTheUnbalancedLine) {
  EXPECT_EQ(walk_through(board_of("10/10"))[2].title, "Column 0 is unbalanced");
  EXPECT_EQ(walk_through(board_of("00/11"))[2].title, "Row 0 is unbalanced");
  EXPECT_EQ(walk_through(board_of("00/00"))[2].title, "Column 0 is unbalanced");
}

TEST(Walkthrough, SaysWhyTheCloserPatternIsRuledOutAtOddLength) {
  const Step step = walk_through(board_of("10100"))[5];
  EXPECT_TRUE(step.text.ends_with(
      "cannot become 10101, which has 3 ones, although that looks closer. The target is 01010."));
  EXPECT_EQ(text_of(step.figures[0], true), "...../****./.....");
}

TEST(Walkthrough, ALargeBoardGetsABoundedStoryThatStillShowsItsWitness) {
  generate::Random random(1);
  Board board = generate::make_board({.size = {2000, 2000}}, random);
  const std::string text = to_terminal(walk_through(board), false);
  EXPECT_LT(std::count(text.begin(), text.end(), '\n'), 250);

  board.set(1500, 1700, !board.at(1500, 1700));
  const Figure figure = walk_through(board)[1].figures[0];
  EXPECT_EQ(Window(figure.places.end() - 3, figure.places.end()), (Window{gap, 1700, gap}));
  const std::string marks = text_of(figure, true);
  EXPECT_EQ(std::count(marks.begin(), marks.end(), '*'), 4);
}

}  // namespace
}  // namespace chessboard::explain
