#include <gtest/gtest.h>

#include <string>

#include "stream/error.hpp"
#include "stream/sink.hpp"
#include "stream/source.hpp"
#include "tests/boards.hpp"

namespace chessboard {
namespace {

TEST(Source, APeekReachesAcrossReadsAndSeesTheEnd) {
  Source source([next = 'a'](std::span<char> room) mutable -> std::size_t {
    room[0] = next;
    return next++ <= 'e' ? 1 : 0;
  });
  EXPECT_EQ(source.peek(3), 'd');
  source.skip(4);
  EXPECT_EQ(source.ahead(9), "e");
  EXPECT_EQ(source.peek(1), Source::end);
  EXPECT_EQ(source.offset(), 4);
}

TEST(Source, HeldBytesStayUntilTheyOutgrowTheLookahead) {
  const std::string text = "start" + std::string(max_lookahead_bytes, ' ');
  Source source(text);
  source.hold();
  for (std::size_t k = 0; k < 8; ++k) {
    source.ahead(max_lookahead_bytes / 8);
    source.skip(max_lookahead_bytes / 8);
  }
  EXPECT_TRUE(source.since(0).value().starts_with("start"));
  source.ahead(1);
  source.skip(1);
  EXPECT_EQ(source.since(0), std::nullopt);
}

TEST(Sink, NothingOfOneBoardIsLeftForTheNext) {
  std::string seen;
  BoardSink builder([&](const Board& board) { seen += text_of(board) + ' '; });
  SolvingSink solver(
      [&](Size, const Answer& answer) { seen += std::to_string(moves_of(answer)) + ' '; });
  for (const char* cells : {"01/11", "011/100/100"}) {
    send(board_of(cells), builder);
    send(board_of(cells), solver);
  }
  EXPECT_EQ(seen, "01/11 -1 011/100/100 2 ");
}

TEST(Excerpt, ItIsShortAndHoldsNoControlCharacter) {
  EXPECT_EQ(excerpt("a\x1b\n"), R"("a\x1b\n")");
  EXPECT_EQ(excerpt(std::string(99, 'x')), '"' + std::string(24, 'x') + "\"...");
}

}  // namespace
}  // namespace chessboard
