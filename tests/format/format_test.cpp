#include <chessboard/solve.hpp>

#include <gmock/gmock.h>

#include "format/answer_json.hpp"
#include "format/board_writer.hpp"
#include "format/prose.hpp"
#include "tests/boards.hpp"

namespace chessboard::format {
namespace {

TEST(Prose, WrappingBreaksOnlyAtSpaces) {
  EXPECT_THAT(wrap("one two three", 7), testing::ElementsAre("one two", "three"));
  EXPECT_THAT(wrap("unbreakable", 7), testing::ElementsAre("unbreakable"));
}

TEST(Prose, AShellWordIsQuotedOnlyWhereItMustBe) {
  EXPECT_EQ(shell_word("work/a-1.py"), "work/a-1.py");
  EXPECT_EQ(shell_word("it's $(a)"), R"x('it'\''s $(a)')x");
  EXPECT_EQ(shell_word(""), "''");
}

TEST(Prose, ANumberMustBeTheWholeText) {
  EXPECT_EQ(number_in<int>("-12"), -12);
  EXPECT_EQ(decimal_in("-1.5e1"), -15.0);
  for (const char* text : {"", "1 ", "0x1", "inf", "1-"}) {
    EXPECT_EQ(number_in<int>(text), std::nullopt) << text;
    EXPECT_EQ(decimal_in(text), std::nullopt) << text;
  }
}

TEST(BoardWriter, EachFormatKeepsTheRowsInOrder) {
  const Board board = board_of("011/100");
  EXPECT_EQ(to_text(board, Format::json), "[[0,1,1],[1,0,0]]\n");
  EXPECT_EQ(to_text(board, Format::grid), "011\n100\n");
  EXPECT_EQ(to_text(board, Format::csv), "0,1,1\n1,0,0\n");
}

TEST(AnswerJson, EachKindOfAnswerReadsBackAsItWasWritten) {
  for (const char* cells : {"011/100/100", "01/11", "111/000"}) {
    const Board board = board_of(cells);
    const std::string json = to_json(size_of(board), solve(board));
    Source source(json);
    ClaimReader reader(source);
    const Claim claim = reader.next().value();
    EXPECT_EQ(claim.size, size_of(board));
    EXPECT_EQ(to_string(claim.answer), to_string(solve(board)));
    EXPECT_FALSE(reader.next());
  }
}

}  // namespace
}  // namespace chessboard::format
