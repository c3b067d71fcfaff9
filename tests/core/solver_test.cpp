#include <chessboard/chessboard.hpp>
#include <chessboard/leetcode.hpp>

#include <gtest/gtest.h>

#include <stdexcept>

#include "generate/generate.hpp"
#include "tests/oracle.hpp"

namespace chessboard {
namespace {

void expect_answer(const Cells& cells, int expected) {
  const Board board = Board::from_cells(cells);
  const Answer answer = solve(board);
  ASSERT_EQ(moves_of(answer), expected) << board;
  ASSERT_EQ(moves_to_chessboard(cells), expected) << board;
  ASSERT_TRUE(verify(board, answer)) << board;
}

/// Boards of every kind, with sides on both sides of a word's boundary.
std::vector<Board> sample_boards() {
  using generate::Kind;
  generate::Random random(1);
  std::vector<Board> boards;
  for (int k = 0; k < 80; ++k) {
    for (const Kind kind : {Kind::solvable, Kind::near_miss, Kind::unbalanced, Kind::random}) {
      const Size size{1 + random.below(140), 2 + random.below(140)};
      boards.push_back(generate::make_board({size, kind}, random));
    }
  }
  return boards;
}

std::string error_of(const Cells& cells) {
  try {
    return std::to_string(moves_to_chessboard(cells));
  } catch (const std::invalid_argument& error) {
    return error.what();
  }
}

TEST(Solver, AgreesWithSearchOnEveryBoardOfUpTo16Cells) {
  for (std::size_t rows = 1; rows <= 16; ++rows) {
    for (std::size_t columns = 1; rows * columns <= 16; ++columns) {
      const auto solvable = search(rows, columns);
      Cells cells(rows, std::vector<int>(columns));
      for (int bits = 0; bits < 1 << (rows * columns) && !HasFailure(); ++bits) {
        for (std::size_t k = 0; k < rows * columns; ++k) {
          cells[k / columns][k % columns] = (bits >> k) & 1;
        }
        const auto found = solvable.find(cells);
        expect_answer(cells, found == solvable.end() ? -1 : found->second);
      }
    }
  }
}

TEST(Solver, AgreesWithSearchOnEverySolvableBoardUpTo8x8) {
  for (std::size_t rows = 1; rows <= 8; ++rows) {
    for (std::size_t columns = 1; columns <= 8 && !HasFailure(); ++columns) {
      for (const auto& [cells, swaps] : search(rows, columns)) expect_answer(cells, swaps);
    }
  }
}

TEST(Solver, GivesTheKnownValues) {
  const std::map<std::string_view, int> known = {{"0110/0110/1001/1001", 2},
                                                 {"01/10", 0},
                                                 {"10/10", -1},
                                                 {"01/01", -1},
                                                 {"00/11", -1},
                                                 {"01/11", -1},
                                                 {"101/010/101", 0},
                                                 {"010/101/010", 0},
                                                 {"1100/1100/0011/0011", 2},
                                                 {"011/100/100", 2},
                                                 {"110/001/001", 2},
                                                 {"100/011/100", 1}};
  for (const auto& [text, moves] : known) expect_answer(cells_of(board_of(text)), moves);
}

TEST(Solver, GivesTheKnownCountOfBoardsForEachAnswer) {
  const std::vector<std::vector<int>> known = {{2},
                                               {2},
                                               {2, 8, 8},
                                               {2, 8, 8},
                                               {2, 24, 84, 72, 18},
                                               {2, 36, 162},
                                               {2, 48, 360, 880, 840, 288, 32},
                                               {2, 64, 584, 1152, 648}};
  for (std::size_t n = 1; n <= known.size(); ++n) {
    std::vector<int> counts(generate::largest_answer({n, n}) + 1);
    for (const auto& entry : search(n, n)) {
      ++counts.at(static_cast<std::size_t>(moves_to_chessboard(entry.first)));
    }
    EXPECT_EQ(counts, known[n - 1]) << "n = " << n;
  }
}

TEST(Solver, OddLengthForcesThePatternEvenWhenTheOtherIsCloser) {
  // 10100 is one cell from 10101, but only 01010 has its number of ones.
  expect_answer({{1, 0, 1, 0, 0}}, 2);
}

TEST(Solver, EachPlanReplaysToAChessboard) {
  int plans = 0;
  for (Board board : sample_boards()) {
    const Answer answer = solve(board);
    ASSERT_TRUE(verify(board, answer)) << board;
    if (moves_of(answer) < 0) continue;
    ++plans;
    for (const Swap& swap : std::get<Plan>(answer).swaps) board.apply(swap);
    for (std::size_t r = 0; r < board.rows(); ++r) {
      for (std::size_t c = 0; c < board.columns(); ++c) {
        ASSERT_EQ(board.at(r, c) == board.at(0, 0), (r + c) % 2 == 0);
      }
    }
  }
  EXPECT_GE(plans, 80);
}

TEST(Solver, TransposingOrInvertingKeepsTheAnswer) {
  for (const Board& board : sample_boards()) {
    Cells transposed(board.columns());
    Cells inverted = cells_of(board);
    for (auto& row : inverted) {
      for (std::size_t c = 0; c < row.size(); ++c) {
        transposed[c].push_back(row[c]);
        row[c] = 1 - row[c];
      }
    }
    expect_answer(transposed, moves_of(solve(board)));
    expect_answer(inverted, moves_of(solve(board)));
  }
}

TEST(Solver, OneSwapChangesTheAnswerByAtMostOne) {
  generate::Random random(2);
  for (Board board : sample_boards()) {
    const int before = moves_of(solve(board));
    const Axis axis = random.coin() ? Axis::row : Axis::column;
    const std::size_t lines = axis == Axis::row ? board.rows() : board.columns();
    board.apply({axis, random.below(lines), random.below(lines)});
    const int after = moves_of(solve(board));
    EXPECT_EQ(before < 0, after < 0);
    EXPECT_LE(std::abs(before - after), 1);
  }
}

TEST(Solver, StreamingEqualsSolvingWholeWhateverTheSpareBitsHold) {
  generate::Random random(3);
  for (const Board& board : sample_boards()) {
    Solver solver(board.columns());
    for (std::size_t r = 0; r < board.rows(); ++r) {
      std::vector<Word> row(board.row(r).begin(), board.row(r).end());
      row.back() |= random.word() & ~last_word_mask(board.columns());
      solver.add_row(row);
    }
    EXPECT_EQ(solver.answer(), solve(board));
    EXPECT_EQ(moves_of(solver.answer()), moves_to_chessboard(cells_of(board)));
  }
}

TEST(Solver, RefusesAnEmptyBoardOrARowOfTheWrongWidth) {
  EXPECT_THROW(Solver(0), std::invalid_argument);
  EXPECT_THROW((void)Solver(2).answer(), std::invalid_argument);
  EXPECT_THROW(Solver(65).add_row(std::vector<Word>{0}), std::invalid_argument);
  EXPECT_THROW(Solver(1).add_row(std::vector<Word>{0, 1}), std::invalid_argument);
  EXPECT_THROW(Solver(65).add_rows(std::vector<Word>{0, 1, 0}), std::invalid_argument);
}

TEST(MovesToChessboard, NamesThePlaceOfAFault) {
  EXPECT_EQ(error_of({}), "the board has no rows");
  EXPECT_EQ(error_of({{}}), "row 0 has no cells");
  EXPECT_EQ(error_of({{0, 1}, {1}}), "row 1 has length 1, but row 0 has length 2");
  EXPECT_EQ(error_of({{0, 1}, {1, 1}, {0, -1}}), "row 2, column 1: expected 0 or 1, found -1");
}

TEST(LeetCode, SolutionGivesTheCount) {
  EXPECT_EQ(Solution().movesToChessboard(cells_of(board_of("0110/0110/1001/1001"))), 2);
}

}  // namespace
}  // namespace chessboard
