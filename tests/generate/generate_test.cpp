#include "generate/generate.hpp"

#include <gtest/gtest.h>

#include <set>

#include "tests/oracle.hpp"

namespace chessboard::generate {
namespace {

TEST(Generate, MakesEachAnswerUpToTheLargestAndNoMore) {
  Random random(1);
  for (std::size_t rows = 1; rows <= 6; ++rows) {
    for (std::size_t columns = 1; columns <= 7; ++columns) {
      const auto solvable = search(rows, columns);
      std::set<std::size_t> answers;
      for (const auto& entry : solvable) answers.insert(static_cast<std::size_t>(entry.second));
      Recipe recipe{.size = {rows, columns}};
      for (const std::size_t moves : answers) {
        recipe.moves = moves;
        for (int k = 0; k < 10; ++k) {
          EXPECT_EQ(solvable.at(cells_of(make_board(recipe, random))), static_cast<int>(moves));
        }
      }
      recipe.moves = *answers.rbegin() + 1;
      EXPECT_THROW(make_board(recipe, random), std::invalid_argument);
    }
  }
}

TEST(Generate, ReachesEverySolvableBoard) {
  Random random(2);
  std::set<Cells> seen;
  for (int k = 0; k < 3000; ++k) seen.insert(cells_of(make_board({.size = {5, 4}}, random)));
  EXPECT_EQ(seen.size(), search(5, 4).size());
}

TEST(Generate, ANearMissIsOneCellFromASolvableBoard) {
  Random random(3);
  const auto solvable = search(4, 5);
  for (int k = 0; k < 100; ++k) {
    Cells cells = cells_of(make_board({{4, 5}, Kind::near_miss}, random));
    std::size_t repairs = 0;
    for (auto& row : cells) {
      for (int& cell : row) {
        cell ^= 1;
        repairs += solvable.count(cells);
        cell ^= 1;
      }
    }
    EXPECT_EQ(repairs, 1U);
  }
}

TEST(Generate, AnUnbalancedBoardHasNoOddRectangle) {
  Random random(4);
  for (int k = 0; k < 200; ++k) {
    const Size size{1 + random.below(9), 2 + random.below(9)};
    const Board board = make_board({size, Kind::unbalanced}, random);
    EXPECT_TRUE(std::holds_alternative<UnbalancedLine>(solve(board))) << board;
  }
}

TEST(Random, GivesTheValueThatTheStandardFixes) {
  Random random(5489);
  for (int k = 1; k < 10000; ++k) random.word();
  EXPECT_EQ(random.word(), 9981545732273789042U);
}

}  // namespace
}  // namespace chessboard::generate
