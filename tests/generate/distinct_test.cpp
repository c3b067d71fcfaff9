#include "generate/distinct.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <set>

#include "tests/oracle.hpp"

namespace chessboard::generate {
namespace {

void expect_exactly(const Recipe& recipe, const std::set<Cells>& all) {
  ASSERT_THROW(DistinctBoards(recipe, all.size() + 1), std::invalid_argument);
  Random random(1);
  DistinctBoards boards(recipe, all.size());
  std::set<Cells> made;
  for (std::size_t k = 0; k < all.size(); ++k) made.insert(cells_of(boards.next(random)));
  EXPECT_EQ(made, all);
}

void add_near_misses(Cells cells, std::set<Cells>& near_misses) {
  for (auto& row : cells) {
    for (int& cell : row) {
      cell ^= 1;
      near_misses.insert(cells);
      cell ^= 1;
    }
  }
}

TEST(Distinct, GivesAllThatASearchFinds) {
  for (const Size size : {Size{1, 1},
                          {1, 2},
                          {1, 7},
                          {8, 1},
                          {2, 2},
                          {2, 3},
                          {2, 6},
                          {5, 2},
                          {3, 3},
                          {4, 4},
                          {3, 6},
                          {5, 4}}) {
    SCOPED_TRACE(testing::Message() << size.rows << 'x' << size.columns);
    std::set<Cells> solvable;
    std::set<Cells> near_misses;
    std::map<std::size_t, std::set<Cells>> by_moves;
    for (const auto& [cells, moves] : search(size.rows, size.columns)) {
      solvable.insert(cells);
      by_moves[static_cast<std::size_t>(moves)].insert(cells);
      add_near_misses(cells, near_misses);
    }
    expect_exactly({size}, solvable);
    expect_exactly({size, Kind::near_miss}, near_misses);
    for (const auto& [moves, all] : by_moves) expect_exactly({size, Kind::solvable, moves}, all);
  }
}

/// 0 for a balanced line, 1 for one that a single flip would balance, and so on.
int flips_to_balance(const std::vector<int>& line) {
  return std::abs(2 * static_cast<int>(std::ranges::count(line, 1)) -
                  static_cast<int>(line.size())) /
         2;
}

TEST(Distinct, GivesAllThatAListOfEveryBoardHolds) {
  for (const Size size : {Size{1, 2}, {1, 7}, {6, 1}, {2, 2}, {2, 5}, {3, 3}, {4, 3}}) {
    SCOPED_TRACE(testing::Message() << size.rows << 'x' << size.columns);
    std::set<Cells> all;
    std::set<Cells> unbalanced;
    for (std::size_t bits = 0; bits >> (size.rows * size.columns) == 0; ++bits) {
      Cells cells(size.rows);
      std::vector<int> column(size.rows);
      bool has_two_kinds = true;
      for (std::size_t k = 0; k < size.rows * size.columns; ++k) {
        auto& row = cells[k / size.columns];
        row.push_back(static_cast<int>((bits >> k) & 1));
        column[k / size.columns] = row[0];
        if ((row[0] ^ row.back()) != (cells[0][0] ^ cells[0][k % size.columns]))
          has_two_kinds = false;
      }
      all.insert(cells);
      if (has_two_kinds && flips_to_balance(cells[0]) + flips_to_balance(column) == 1)
        unbalanced.insert(cells);
    }
    expect_exactly({size, Kind::random}, all);
    expect_exactly({size, Kind::unbalanced}, unbalanced);
  }
}

}  // namespace
}  // namespace chessboard::generate
