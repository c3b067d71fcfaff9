#include "text/fast/pack.hpp"

#include <gtest/gtest.h>

#include "generate/generate.hpp"
#include "tests/text/reading.hpp"

namespace chessboard::text {
namespace {

std::string table_of(const Board& board, std::string_view separator) {
  std::string text;
  for (const auto& row : cells_of(board)) {
    for (const int cell : row) (text += cell == 1 ? '1' : '0') += separator;
    text.resize(text.size() - separator.size());
    text += '\n';
  }
  return text;
}

void expect_on_every_path(const std::string& text, const std::string& expected) {
  ASSERT_EQ(outcome(text, pack_rows_portable), expected);
  const std::vector<PackRows> kernels = vector_kernels();
  for (std::size_t k = 0; k < kernels.size(); ++k) {
    EXPECT_EQ(outcome(text, kernels[k]), expected) << "kernel " << k;
  }
}

TEST(Pack, EachTargetReadsTheCellsAtWidthsAroundWordAndBufferBoundaries) {
  generate::Random random(1);
  for (const std::size_t boundary : {16U, 21U, 32U, 64U, 128U, 192U, 65536U, 131072U}) {
    for (std::size_t columns = boundary - 1; columns <= boundary + 1; ++columns) {
      const Board board = generate::make_board({{6, columns}, generate::Kind::random}, random);
      for (const char* separator : {"", ",", ", ", "    "}) {
        expect_on_every_path(table_of(board, separator), text_of(board));
        if (boundary > 1000 && *separator != '\0') break;
      }
    }
  }
}

TEST(Pack, EachTargetNoticesAnyChangedByte) {
  generate::Random random(2);
  for (const std::size_t columns : {21U, 67U}) {
    const Board board = generate::make_board({{6, columns}, generate::Kind::random}, random);
    for (const char* separator : {"", ",", ", "}) {
      const std::string clean = table_of(board, separator);
      for (std::size_t k = clean.size() * 4 / 6; k < clean.size() * 5 / 6; ++k) {
        for (const int bit : {0x01, 0x02, 0x80}) {
          std::string text = clean;
          text[k] = static_cast<char>(text[k] ^ bit);
          expect_on_every_path(text, outcome(text, nullptr));
        }
      }
    }
  }
}

TEST(Pack, TheFastPathTakesNearlyEveryRow) {
  static std::size_t packed = 0;
  const PackRows counting = [](const RowLayout& layout, const char* text, std::size_t rows,
                               Word* out) {
    const std::size_t count = pack_rows_portable(layout, text, rows, out);
    packed += count;
    return count;
  };
  for (const std::string row : {"0110\n", "0,1,1\r\n", "1.0e+00 0.0e+00\n", "[[0,1]]\n"}) {
    std::string text;
    for (int k = 0; k < 100; ++k) text += row;
    packed = 0;
    outcome(text, counting);
    EXPECT_GE(packed, 95U) << row;
  }
}

}  // namespace
}  // namespace chessboard::text
