#include "core/scan.hpp"

#include <gtest/gtest.h>

#include <climits>

#include "generate/generate.hpp"
#include "tests/boards.hpp"

namespace chessboard {
namespace {

/// Around a vector, a block and a strip.
std::vector<std::size_t> widths() {
  std::vector<std::size_t> result = {4095, 4096, 4097, 4128, 8193};
  for (std::size_t columns = fewest_fast_columns; columns <= 70; ++columns)
    result.push_back(columns);
  return result;
}

TEST(Scan, TheFastPathEqualsThePlainOne) {
  generate::Random random(1);
  for (const std::size_t columns : widths()) {
    for (std::size_t rows = 1; rows <= 6; ++rows) {
      for (const auto kind : {generate::Kind::solvable, generate::Kind::random}) {
        const Cells cells = cells_of(generate::make_board({{rows, columns}, kind}, random));
        ASSERT_NE(scan_fast(cells), not_a_board);
        ASSERT_EQ(scan_fast(cells), scan_plain(cells)) << rows << "x" << columns;
      }
    }
  }
}

TEST(Scan, TheFastPathNoticesAnyChangedCell) {
  generate::Random random(2);
  // Values that a narrowing which drops high bits, or ignores the sign, would take for 0 or 1.
  const std::vector<int> strays = {2, -1, 256, 257, 65536, 65537, INT_MIN, INT_MIN + 1};
  for (const std::size_t columns : widths()) {
    Cells cells = cells_of(generate::make_board({{2, columns}}, random));
    for (std::vector<int>& row : cells) {
      // In a long row, the cells near each end of a strip.
      for (std::size_t c = 0; c<columns; c += columns> 100 && c % 4096 == 40 ? 4000U : 1U) {
        const int cell = row[c];
        row[c] = 1 - cell;
        ASSERT_EQ(scan_fast(cells), -1) << c << " of " << columns;
        row[c] = strays[random.below(strays.size())];
        ASSERT_EQ(scan_fast(cells), not_a_board) << row[c] << " at " << c << " of " << columns;
        row[c] = cell;
      }
    }
    cells[1].pop_back();
    ASSERT_EQ(scan_fast(cells), not_a_board);
  }
}

}  // namespace
}  // namespace chessboard
