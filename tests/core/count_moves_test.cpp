#include <chessboard/chessboard.hpp>

#include <gtest/gtest.h>

#include <array>
#include <cmath>
#include <list>

#include "generate/families.hpp"
#include "generate/generate.hpp"
#include "tests/oracle.hpp"

namespace chessboard {
namespace {

template <typename Rows, typename Cell = typename Rows::value_type::value_type>
Rows held_as(const Cells& cells, Cell zero = 0, Cell one = 1) {
  Rows rows;
  for (const auto& row : cells) {
    auto& line = rows.emplace_back();
    for (const int cell : row) line.push_back(cell == 0 ? zero : one);
  }
  return rows;
}

template <typename Cell>
using Table = std::vector<std::vector<Cell>>;

void expect_in_every_container(const Cells& cells, int moves) {
  const Board board = Board::from_cells(cells);
  ASSERT_EQ(cells_of(board), cells);
  const auto expect = [&](const auto& rows) {
    EXPECT_EQ(count_moves(rows), moves) << board;
    EXPECT_EQ(to_board(rows), board);
  };
  expect(cells);
  EXPECT_EQ(moves_to_chessboard(cells), moves) << board;
  expect(held_as<Table<bool>>(cells, false, true));
  expect(held_as<Table<std::int16_t>>(cells));
  expect(held_as<Table<std::uint64_t>>(cells));
  expect(held_as<Table<double>>(cells));
  expect(held_as<std::vector<std::string>>(cells, '0', '1'));
  expect(held_as<std::list<std::list<char>>>(cells));

  std::vector<std::uint8_t> padded;
  for (const auto& row : held_as<Table<std::uint8_t>>(cells)) {
    padded.insert(padded.end(), row.begin(), row.end());
    padded.push_back(9);
  }
  expect(rows_of(padded.data(), board.rows(), board.columns(), board.columns() + 1));
}

TEST(AnyGrid, AgreesWithTheSearchOnEverySmallBoard) {
  const auto solvable = search(3, 3);
  for (const Board& board : generate::every_board(3)) {
    const Cells cells = cells_of(board);
    const int moves = solvable.contains(cells) ? solvable.at(cells) : -1;
    expect_in_every_container(cells, moves);

    int plain[3][3];  // NOLINT(*-c-arrays)
    std::array<std::array<bool, 3>, 3> bools{};
    for (std::size_t k = 0; k < 9; ++k) {
      plain[k / 3][k % 3] = cells[k / 3][k % 3];
      bools.at(k / 3).at(k % 3) = board.at(k / 3, k % 3);
    }
    EXPECT_EQ(count_moves(plain).value_or(-1), moves);
    EXPECT_EQ(count_moves(bools).value_or(-1), moves);
    EXPECT_EQ(to_board(plain), to_board(bools));
  }
  for (const auto& [cells, moves] : search(4, 8)) expect_in_every_container(cells, moves);
}

TEST(AnyGrid, TheNulAfterARowOfDigitsIsNoCell) {
  const std::array<std::array<char, 4>, 3> rows{{{"011"}, {"100"}, {"100"}}};
  EXPECT_EQ(count_moves(rows), 2);
  EXPECT_EQ(to_board(rows), Board::from_cells({{0, 1, 1}, {1, 0, 0}, {1, 0, 0}}));
}

TEST(AnyGrid, NoticesAFlipInEveryPlaceOfAWideRow) {
  generate::Random random(1);
  for (const std::size_t columns :
       {4U, 5U, 6U, 7U, 8U, 15U, 17U, 31U, 32U, 33U, 64U, 65U, 128U, 129U, 170U}) {
    Cells cells = cells_of(generate::make_board({{3, columns}, {}, 2}, random));
    expect_in_every_container(cells, 2);
    for (int& cell : cells[2]) {
      cell = 1 - cell;
      expect_in_every_container(cells, -1);
      cell = 1 - cell;
    }
  }
}

enum class Square { dark = 7, light = 3, red = 4 };

/// Calls `check` with the board in several pairs of values, and with a third value of each type.
void with_any_two_values(const Cells& cells, const auto& check) {
  check(held_as<std::vector<std::string>>(cells, 'B', 'W'), 'b');
  check(held_as<Cells>(cells, -1, 1), 0);
  check(held_as<Cells>(cells, 1, 0), 1 << 16);
  check(held_as<Table<std::uint8_t>, std::uint8_t>(cells, 255, 0), std::uint8_t{254});
  check(held_as<Table<Square>>(cells, Square::dark, Square::light), Square::red);
  check(held_as<Table<double>>(cells, 0.25, 0.5), std::nan(""));
  check(held_as<Table<std::string>, std::string>(cells, "black", "white"), "grey");
}

TEST(CountMoves, TakesAnyTwoValues) {
  for (const auto& [cells, moves] : search(3, 8)) {
    with_any_two_values(cells, [expected = moves](const auto& rows, auto /*third*/) {
      EXPECT_EQ(count_moves(rows), expected);
    });
  }
}

TEST(CountMoves, AThirdValueInAnyPlaceGivesNoCount) {
  generate::Random random(2);
  for (const Size size : {Size{1, 5}, {5, 1}, {2, 2}, {3, 9}, {4, 33}, {2, 140}}) {
    const Board board = generate::make_board({size}, random);
    with_any_two_values(cells_of(board), [&](const auto& rows, auto third) {
      ASSERT_EQ(count_moves(rows), moves_of(solve(board)));
      for (std::size_t k = 0; k < size.rows * size.columns; ++k) {
        auto spoilt = rows;
        spoilt[k / size.columns][k % size.columns] = third;
        ASSERT_EQ(count_moves(spoilt), -1) << board << " at " << k;
      }
    });
  }
  // Each row differs from row 0 by one number, as an opposite row does.
  EXPECT_EQ(count_moves(Cells{{0, 1}, {2, 3}}), -1);
  EXPECT_EQ(count_moves(std::vector<std::string>{"0O", "10"}), -1);
}

template <typename Count>
concept HasOrder = requires(Count c) { c < 3; } || requires(Count c) { 3 >= c; } ||
                   requires(Count c) { c <= c; } || requires(Count c) { c > std::optional(3); };
static_assert(HasOrder<std::optional<int>> && !HasOrder<Moves>);
static_assert(!std::is_constructible_v<int, Moves>);

TEST(CountMoves, TellsACountFromAnImpossibleBoardAndFromNoBoard) {
  const Moves none = count_moves(Cells{{0, 1}, {1, 0}});
  EXPECT_TRUE(none && none.is_board() && *none == 0 && none.value() == 0 && none != -1);
  EXPECT_EQ(std::optional<int>(none), 0);

  const Moves impossible = count_moves(Cells{{0, 1}, {1, 1}});
  EXPECT_TRUE(!impossible && impossible.is_board() && impossible == -1);
  EXPECT_EQ(impossible.value_or(9), 9);
  EXPECT_EQ(std::optional<int>(impossible), std::nullopt);

  // The short row comes after one that is already impossible.
  const Moves ragged = count_moves(Cells{{0, 1}, {1, 1}, {0}});
  EXPECT_TRUE(!ragged && !ragged.is_board());
  for (int number = -3; number <= 3; ++number) EXPECT_NE(ragged, number);
  EXPECT_EQ(ragged.value_or(9), 9);
}

TEST(MovesToChessboard, RefusesAnyOtherValueEvenAfterAnImpossibleRow) {
  generate::Random random(3);
  for (const std::size_t columns : {2U, 7U, 8U, 30U, 33U, 70U}) {
    for (const auto kind : {generate::Kind::solvable, generate::Kind::random}) {
      Cells cells = cells_of(generate::make_board({{3, columns}, kind}, random));
      for (std::size_t k = 0; k < 3 * columns; ++k) {
        int& cell = cells[k / columns][k % columns];
        const int stray = 1 << (1 + random.below(31));
        cell ^= stray;
        EXPECT_THROW(std::ignore = moves_to_chessboard(cells), std::invalid_argument) << cell;
        cell ^= stray;
      }
    }
  }
  EXPECT_THROW(std::ignore = moves_to_chessboard({{0, 2}, {2, 0}}), std::invalid_argument);
}

TEST(AnyGrid, WhatIsNoBoardGivesNothingOrThrows) {
  for (const Cells& cells : {Cells{}, Cells(2), Cells{{0, 1}, {1}}}) {
    EXPECT_EQ(count_moves(cells), std::nullopt);
    EXPECT_FALSE(count_moves(cells).is_board());
    EXPECT_THROW(std::ignore = to_board(cells), std::invalid_argument);
  }
  EXPECT_THROW(std::ignore = to_board(Cells{{0, 257}}), std::invalid_argument);
  EXPECT_THROW(std::ignore = to_board(Table<double>{{0.5}}), std::invalid_argument);
  EXPECT_THROW(std::ignore = to_board(Table<std::uint8_t>{{'1'}}), std::invalid_argument);
  try {
    std::ignore = to_board(std::vector<std::string>{"01", "1x"});
    FAIL();
  } catch (const std::invalid_argument& error) {
    EXPECT_STREQ(error.what(), "row 1, column 1: expected 0 or 1, found 'x'");
  }
}

TEST(ToBoard, RefusesEveryOtherByteWhereverItStands) {
  for (std::size_t byte = 2; byte < 256; ++byte) {
    Table<std::uint8_t> cells(1, std::vector<std::uint8_t>(70, 1));
    cells[0][byte % 70] = static_cast<std::uint8_t>(byte);
    EXPECT_THROW(std::ignore = to_board(cells), std::invalid_argument) << byte;
  }
}

TEST(ToString, GivesABoardAsDigitsAndAnAnswerInWords) {
  EXPECT_EQ(to_string(board_of("011/100")), "011\n100");
  EXPECT_EQ(to_string(solve(board_of("011/100"))), "swap columns 0 and 1");
  EXPECT_EQ(to_string(solve(board_of("11/00"))),
            "impossible: row 0 has 2 ones, so it cannot alternate");
}

// NOLINTBEGIN(bugprone-use-after-move, clang-analyzer-cplusplus.Move)
TEST(AMovedFromValue, HasNoCellsAndIsSafeToUse) {
  Board board(2, 2);
  const Board other = std::move(board);
  EXPECT_EQ(board.rows() + board.columns(), 0U);
  EXPECT_THROW(std::ignore = board.at(0, 0), std::out_of_range);
  EXPECT_THROW(std::ignore = solve(board), std::invalid_argument);
  EXPECT_FALSE(verify(board, Plan{}));

  Solver solver(2);
  solver.add_row(other.row(0));
  const Solver moved = std::move(solver);
  EXPECT_THROW(std::ignore = solver.answer(), std::invalid_argument);
  solver.add_row(other.row(0));
  EXPECT_EQ(solver.answer(), moved.answer());
}
// NOLINTEND(bugprone-use-after-move, clang-analyzer-cplusplus.Move)

}  // namespace
}  // namespace chessboard
