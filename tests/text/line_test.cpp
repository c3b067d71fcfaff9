// The rules for one line, and the safety net, each tested alone.
#include "text/line.hpp"

#include <gtest/gtest.h>

#include "text/passed_over.hpp"

namespace chessboard::text {
namespace {

Line line_of(std::initializer_list<const char*> fields) {
  Line line;
  line.kind = Line::Kind::other;
  line.separator = ',';
  line.fields = line.labels = fields.size();
  for (const char* text : fields) {
    line.sample.push_back({text, parse_cell(text).has_value()});
    if (line.sample.back().is_cell) line.row.add_run("0", 0);
  }
  return line;
}

std::size_t cells_in(std::string_view text) {
  CellWatch watch;
  watch.pass_over(text, {});
  return watch.take().cells;
}

TEST(Line, NumbersOrMostlyCellsAreDataAndAHeaderIsText) {
  EXPECT_TRUE(is_data(line_of({"NaN", "2.5"})));
  EXPECT_TRUE(is_data(line_of({"0", "x", "1"})));
  EXPECT_FALSE(is_data(line_of({"0", "1", "2"})));
  EXPECT_FALSE(is_data(line_of({"Board", "1"})));
}

TEST(Line, ADamagedRowHasTheShapeOfTheRowsBelowIt) {
  EXPECT_TRUE(may_be_damaged_row(line_of({"x", "1"}), 2));
  EXPECT_TRUE(may_be_damaged_row(line_of({"O110"}), 4));
  EXPECT_FALSE(may_be_damaged_row(line_of({"O110"}), 8));
  EXPECT_FALSE(may_be_damaged_row(line_of({"a", "b"}), 2));
}

TEST(Line, AnIndexNeedsAGapInTheHeader) {
  Line header = line_of({"a", "b"});
  EXPECT_FALSE(implies_index(header, line_of({"x", "0", "1"})));
  header.margin = 1;
  EXPECT_TRUE(implies_index(header, line_of({"x", "0", "1"})));
  EXPECT_FALSE(implies_index(header, line_of({"0", "1"})));
}

TEST(CellWatch, SeesTwoCellsWithOnlySignsBetweenThemOrThreeDigitsInAWord) {
  for (const char* text : {"0 1", "1]],[[0", "True/false", "1.0e+00;0.", "b=011"}) {
    EXPECT_GE(cells_in(text), 2U) << text;
  }
  for (const char* text :
       {"0 or 1", "0 2 1", "10", "x011", "2011", "1 和 0", "10:11", "2024-01-10"}) {
    EXPECT_EQ(cells_in(text), 0U) << text;
  }
  EXPECT_EQ(cells_in("0 1 and 1"), 2U);
}

}  // namespace
}  // namespace chessboard::text
