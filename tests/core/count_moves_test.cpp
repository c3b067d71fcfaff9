#include <chessboard/chessboard.hpp>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <array>
#include <cmath>
#include <list>
#include <ranges>
#include <sstream>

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
  EXPECT_EQ(count_moves(board), moves);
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

// NOLINTBEGIN(*-c-arrays)
TEST(AnyGrid, ArraysOfEveryKindOfCharacterHoldText) {
  const auto expect = [](const auto& rows) {
    EXPECT_EQ(count_moves(rows), 2);
    EXPECT_EQ(to_board(rows), board_of("011/100/100"));
  };
  const wchar_t wide[3][9] = {L"011", L"100", L"100"};
  const char8_t utf8[3][4] = {u8"011", u8"100", u8"100"};
  const char32_t utf32[3][4] = {U"011", U"100", U"100"};
  expect(wide);
  expect(utf8);
  expect(utf32);
  expect(std::list<std::array<char16_t, 5>>{{u"011"}, {u"100"}, {u"100"}});

  const char16_t squares[2][3] = {u"■□", u"□■"};
  EXPECT_EQ(count_moves(squares), 0);
  EXPECT_THROW(std::ignore = to_board(std::vector<std::u16string>{u"0\u0131"}),
               std::invalid_argument);
  const char reused[2][5] = {{'B', 'W', 0, 'B', 'B'}, {'W', 'B', 0, 0, '?'}};
  EXPECT_EQ(count_moves(reused), 0);
  const char ragged[2][3] = {"", "01"};
  EXPECT_FALSE(count_moves(ragged).is_board());
}

TEST(AnyGrid, NulIsACellWhereItIsOneOfTwoValues) {
  for (const auto& [cells, moves] : search(3, 4)) {
    char crosses[3][4];
    std::array<std::array<unsigned char, 4>, 3> mask{};
    for (std::size_t k = 0; k < 12; ++k) {
      crosses[k / 4][k % 4] = cells[k / 4][k % 4] == 1 ? 'X' : '\0';
      mask.at(k / 4).at(k % 4) = cells[k / 4][k % 4] == 1 ? 255 : 0;
    }
    EXPECT_EQ(count_moves(crosses), moves);
    EXPECT_EQ(count_moves(mask), moves);
    EXPECT_EQ(to_board(crosses, 'X'), Board::from_cells(cells));
  }
  const unsigned char numbers[2][3] = {{48, 49, 0}, {49, 48, 0}};
  EXPECT_EQ(count_moves(numbers), -1);
}
// NOLINTEND(*-c-arrays)

TEST(AnyGrid, AViewThatIsNoRangeWhenConstGoesInASubrange) {
  const std::list<std::string> lines = {"title", "011", "100", "100"};
  auto rows = lines | std::views::drop(1);
  static_assert(!detail::Grid<decltype(rows)>);
  EXPECT_EQ(count_moves(std::ranges::subrange(rows)), 2);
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

TEST(ToBoard, TakesAnyTwoValuesIfToldWhichIsOne) {
  generate::Random random(4);
  Board board = generate::make_board({{3, 70}, generate::Kind::random}, random);
  board.set(0, 0, true);
  board.set(0, 1, false);
  with_any_two_values(cells_of(board), [&](auto rows, auto third) {
    const auto one = rows[0][0];
    EXPECT_EQ(to_board(rows, one), board);
    rows[2][65] = third;
    EXPECT_THAT([&] { return to_board(rows, one); }, testing::ThrowsMessage<std::invalid_argument>(
                                                         testing::StartsWith("row 2, column 65:")));
  });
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

template <typename Other>
concept Compares = requires(Moves m, Other o) { m == o; } || requires(Moves m, Other o) { o != m; };
static_assert(Compares<int> && Compares<long> && Compares<short> && !Compares<bool>);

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

TEST(AStream, GetsACountOrWordsAndABoardAsDigits) {
  std::ostringstream out;
  out << count_moves(board_of("011/100")) << ", " << count_moves(board_of("11")) << ", "
      << count_moves(Cells{{0, 1}, {1}}) << ", " << board_of("01/11");
  EXPECT_EQ(out.str(), "1, -1, not a board, 01\n11");
}

// NOLINTBEGIN(bugprone-use-after-move, clang-analyzer-cplusplus.Move)
TEST(AMovedFromValue, HasNoCellsAndIsSafeToUse) {
  Board board(2, 2);
  const Board other = std::move(board);
  EXPECT_EQ(board.rows() + board.columns(), 0U);
  EXPECT_THROW(std::ignore = board.at(0, 0), std::out_of_range);
  EXPECT_THROW(std::ignore = solve(board), std::invalid_argument);
  EXPECT_FALSE(verify(board, Plan{}) || count_moves(board).is_board());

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
