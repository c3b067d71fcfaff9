#include "generate/families.hpp"

#include <chessboard/solve.hpp>

#include <gtest/gtest.h>

#include <set>
#include <string>

#include "format/board_writer.hpp"

namespace chessboard::generate {
namespace {

std::size_t count_distinct(const std::vector<Board>& boards) {
  std::set<std::string> distinct;
  for (const Board& board : boards) distinct.insert(format::to_text(board, format::Format::grid));
  return distinct.size();
}

TEST(Families, NoBoardIsLeftOut) {
  EXPECT_EQ(count_distinct(every_board(3)), 512);
  // Half the square of the number of balanced lines.
  for (const auto& [n, count] : {std::pair{5U, 200U}, {6U, 200U}, {7U, 2450U}}) {
    const std::vector<Board> boards = every_solvable_board(n);
    EXPECT_EQ(count_distinct(boards), count);
    for (const Board& board : boards) EXPECT_GE(moves_of(solve(board)), 0);
  }
}

TEST(Families, EachIsWhatItsNameSays) {
  for (std::size_t n = 5; n <= 40; ++n) {
    for (const auto& [family, board] : samples(n)) {
      SCOPED_TRACE(std::string(family) + " at size " + std::to_string(n));
      const Answer answer = solve(board);
      if (family == "solved") {
        EXPECT_EQ(moves_of(answer), 0);
      } else if (family == "largest-answer") {
        EXPECT_EQ(moves_of(answer), n % 2 == 1 ? n - 1 : n / 4 * 2);
      } else if (family == "unbalanced-rows" || family == "unbalanced-columns") {
        EXPECT_EQ(std::get<UnbalancedLine>(answer).axis == Axis::row, family.ends_with("rows"));
      } else if (family.starts_with("flipped") || family.starts_with("stretched")) {
        EXPECT_TRUE(std::holds_alternative<OddRectangle>(answer));
      }
    }
  }
}

}  // namespace
}  // namespace chessboard::generate
