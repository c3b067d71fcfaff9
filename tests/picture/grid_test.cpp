// A drawn board must read back as the same cells, or be refused.
#include "picture/grid.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <iostream>

#include "generate/families.hpp"
#include "generate/generate.hpp"
#include "stream/error.hpp"
#include "tests/boards.hpp"
#include "tests/picture/drawing.hpp"

namespace chessboard::picture {
namespace {

using generate::Random;

Board board_from(std::string_view text) { return chessboard::board_of(text); }

Picture drawn(const Board& board, const Style& style) {
  Random random(1);
  return Drawing(board, style).picture(random);
}

/// The cells as text, or the reason for refusing.
std::string read(const Picture& picture, Size size) {
  try {
    return text_of(read_board(picture, size).board);
  } catch (const InputError& error) {
    return error.what();
  }
}

bool is_refusal(const std::string& cells) { return cells.find(' ') != std::string::npos; }

double between(Random& random, double low, double high) {
  return low + (high - low) * static_cast<double>(random.below(1001)) / 1000;
}

Board random_board(Random& random) {
  using generate::Kind;
  const std::size_t rows = 2 + random.below(29);
  const Size size{rows, random.coin() ? rows : 2 + random.below(29)};
  const std::array kinds{Kind::solvable, Kind::near_miss, Kind::random};
  return generate::make_board({size, kinds[random.below(3)]}, random);
}

/// A small board whose lines are repeated, or that has lines of one colour around it. Each can pass
/// for the other.
Board misleading_board(Random& random) {
  const std::size_t side = 2 + random.below(3);
  const Board small = generate::make_board({{side, side}}, random);
  const std::size_t n = side * (2 + random.below(2));
  std::array<std::size_t, 2> scales{};
  std::array<std::size_t, 2> starts{};
  for (std::size_t k = 0; k < 2; ++k) {
    scales.at(k) = random.coin() ? 1 : n / side;
    starts.at(k) = random.below(n - side * scales.at(k) + 1);
  }
  const bool plain = random.coin();
  return generate::tabulate(n, [&](std::size_t r, std::size_t c) {
    const std::size_t row = (r - starts[0]) / scales[0];
    const std::size_t column = (c - starts[1]) / scales[1];
    return row < side && column < side ? small.at(row, column) : plain;
  });
}

Style random_style(Random& random) {
  const auto sometimes = [&](double low, double high) {
    return random.below(3) == 0 ? between(random, low, high) : 0;
  };
  Style style;
  style.blur = static_cast<int>(sometimes(1, 3));
  style.line = sometimes(1, 4);
  style.cell_width = between(random, 8, 16) + 3 * style.line + 4 * style.blur;
  style.cell_height = style.cell_width * (1 + sometimes(-0.2, 0.4));
  if (random.coin()) {
    for (double* length : {&style.line, &style.cell_width, &style.cell_height}) {
      *length = std::round(*length);
    }
  }
  style.dark = between(random, 0, 70);
  style.light = between(random, 170, 255);
  const std::array colours{style.dark, style.light, (style.dark + style.light) / 2, 0.0, 255.0};
  style.line_colour = colours[random.below(5)];
  style.frame = sometimes(1, 12);
  style.frame_colour = colours[random.below(5)];
  style.margin_colour = colours[random.below(5)];
  if (random.coin()) {
    const double margin = between(random, 1, 40);
    for (double& side : style.margin) side = margin + sometimes(0, 20);
  }
  style.shade = sometimes(0, 0.45);
  style.noise = static_cast<int>(sometimes(1, 7));
  style.jpeg_step = sometimes(2, 8);
  return style;
}

/// The same, with what screenshots and figures add.
Style marked_style(Random& random) {
  Style style = random_style(random);
  const auto sometimes = [&](double low, double high) {
    return random.below(3) == 0 ? between(random, low, high) : 0;
  };
  style.digit = sometimes(0.3, 0.6);
  style.label = sometimes(0.3, 0.6) * style.cell_width;
  style.caption = sometimes(0.4, 0.8) * style.cell_width;
  style.spread = style.line == 0 && style.cell_width > 12 ? sometimes(0.5, 1) : 0;
  for (double& side : style.margin) side += 2 * std::max(style.label, style.caption);
  return style;
}

/// Whether no line at its side has one colour. Such a line looks just like a margin.
bool shows_its_outline(const Board& board) {
  const Cells rows = cells_of(board);
  Cells sides = {{}, {}, rows.front(), rows.back()};
  for (const auto& row : rows) {
    sides[0].push_back(row.front());
    sides[1].push_back(row.back());
  }
  return std::ranges::all_of(
      sides, [](const auto& side) { return std::ranges::min(side) != std::ranges::max(side); });
}

/// One of the six sizes that have a row, a column, or both, too many or too few.
Size wrong_by_one(Size size, Random& random) {
  const std::size_t which = random.below(3);
  const bool is_more = random.coin();
  const auto other = [&](std::size_t side) { return is_more ? side + 1 : side - 1; };
  return {which == 0 ? size.rows : other(size.rows),
          which == 1 ? size.columns : other(size.columns)};
}

/// Draws a board for each seed. None may give other cells. It returns the part that was read, of
/// those that show their outline.
template <typename MakeStyle>
double part_read(std::uint64_t seeds, MakeStyle make_style,
                 Board (*make_board)(Random&) = random_board) {
  double tried = 0;
  double right = 0;
  for (std::uint64_t seed = 0; seed < seeds; ++seed) {
    Random random(seed);
    const Board board = make_board(random);
    const Style style = make_style(random);
    const Picture picture = Drawing(board, style).picture(random);
    const std::string cells = read(picture, size_of(board));
    if (!shows_its_outline(board)) {
      // Where its plain lines end may not show, but any such board is impossible.
      EXPECT_TRUE(is_refusal(cells) || !shows_its_outline(board_from(cells)))
          << seed << " gave " << cells;
      continue;
    }
    EXPECT_TRUE(is_refusal(cells) || cells == text_of(board)) << seed << " gave " << cells;
    EXPECT_PRED1(is_refusal, read(picture, wrong_by_one(size_of(board), random))) << seed;
    ++tried;
    if (!is_refusal(cells)) ++right;
  }
  return right / tried;
}

TEST(Grid, MixturesOfConditionsGiveTheSameCellsAndAreSeldomRefused) {
  EXPECT_GE(part_read(100, random_style), 0.95);
}

TEST(Grid, DigitsLabelsTicksAndCaptionsChangeNoCell) {
  EXPECT_GE(part_read(100, marked_style), 0.95);
}

TEST(Grid, MixturesOfPlainLinesAndEqualLinesNeverGiveOtherCells) {
  const auto style = [](Random& random) {
    Style own = random.coin() ? random_style(random) : marked_style(random);
    own.frame = std::min(own.frame, 3.0);  // One as wide as a cell would draw another board.
    return own;
  };
  EXPECT_GE(part_read(300, style, misleading_board), 0.7);
}

TEST(Grid, MixturesOfSquaresGiveTheSameCellsOrNone) {
  int right = 0;
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    Random random(seed);
    const Board board = random.coin() ? misleading_board(random) : random_board(random);
    Style style = marked_style(random);
    style.cell_width = style.cell_height = std::round(style.cell_width);
    style.line = style.frame = style.label = style.caption = 0;
    // One time in two, it has a margin, and so is no picture for --cell.
    style.margin.fill(style.cell_width / 2 *
                      static_cast<double>(random.coin() ? 0 : 1 + random.below(4)));
    try {
      const auto side = static_cast<std::size_t>(style.cell_width);
      EXPECT_EQ(read_squares(Drawing(board, style).picture(random), side).board, board) << seed;
      ++right;
    } catch (const InputError&) {
      continue;
    }
  }
  EXPECT_GE(right, 80);
}

TEST(Grid, GridLinesShowThatASizeIsAMultipleOfTheTrueOne) {
  for (const char* cells : {"011/100/100", "010/101/010"}) {
    for (const double colour : {0.0, 128.0, 180.0}) {
      const Style style{
          .cell_width = 30, .cell_height = 24, .dark = 70, .line = 2, .line_colour = colour};
      const Picture picture = drawn(board_from(cells), style);
      EXPECT_EQ(read(picture, {3, 3}), cells);
      for (const Size size : {Size{6, 6}, Size{3, 6}, Size{9, 9}}) {
        EXPECT_PRED1(is_refusal, read(picture, size)) << cells << ' ' << colour;
      }
    }
  }
}

TEST(Grid, LinesThroughTheMiddlesOfCellsAreMarks) {
  const auto plotted = [](Random& random) {
    Style style{.cell_width = between(random, 16, 30), .margin = {20, 12, 15, 30}};
    style.cell_height = style.cell_width * between(random, 0.9, 1.3);
    style.line = static_cast<double>(random.below(2));
    style.middle_line = between(random, 0.8, 1.6);
    style.line_colour = between(random, 0, 255);
    style.label = 8;
    return style;
  };
  EXPECT_GE(part_read(25, plotted), 0.95);
}

// It takes minutes. scripts/release-check runs it.
TEST(Grid, DISABLED_OfFiveThousandPicturesNearlyAllAreRead) {
  const double part = part_read(5000, marked_style);
  std::cout << "Read: " << part << '\n';
  EXPECT_GE(part, 0.98);
}

TEST(Grid, AHardShadowGivesTheSameCellsOrNone) {
  int right = 0;
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    Random random(seed);
    const Board board = generate::make_board({{6, 6}}, random);
    Picture picture = drawn(board, {.line = 1, .margin = {9, 9, 9, 9}});
    const double slope = random.coin() ? 0 : between(random, -1, 1);
    const double left = between(random, 20, 70);
    const double light = between(random, 0.25, 1);
    for (std::size_t y = 0; y < picture.rows.size(); ++y) {
      for (std::size_t x = 0; x < picture.width; ++x) {
        if (static_cast<double>(x) < left + slope * (static_cast<double>(y) - 45)) continue;
        picture.rows[y][x] = static_cast<std::uint8_t>(picture.rows[y][x] * light);
      }
    }
    const std::string cells = read(picture, {6, 6});
    EXPECT_TRUE(is_refusal(cells) || cells == text_of(board)) << seed << " gave " << cells;
    if (!is_refusal(cells)) ++right;
  }
  // A fifth of the shadows take under 15% of the light.
  EXPECT_GE(right, 15);
}

TEST(Grid, RotationSkewAndPerspectiveNeverGiveOtherCells) {
  const double part = part_read(40, [](Random& random) {
    Style style = random_style(random);
    const std::array slants{&style.turn, &style.skew, &style.perspective};
    const double slant = between(random, -1, 1);
    *slants[random.below(3)] = 0.7 * slant * slant * slant;
    // Room for the whole board: one that is cut off is another board.
    style.margin.fill(5 + 25 * std::abs(slant * slant * slant) * style.cell_width);
    return style;
  });
  // A quarter of the slants are under 0.01.
  EXPECT_GE(part, 0.2);
}

TEST(Grid, OneBoardIsReadButTwoOrFourOfItAreRefused) {
  int right = 0;
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    Random random(seed);
    const std::size_t side = 3 + random.below(6);
    const Board board = generate::make_board({{side, side}}, random);
    Style style = random_style(random);
    style.shade = 0;
    Picture picture = drawn(board, style);
    const std::string cells = read(picture, {side, side});
    EXPECT_TRUE(is_refusal(cells) || cells == text_of(board)) << seed << " gave " << cells;
    if (!is_refusal(cells)) ++right;

    // Four boards that touch are just one larger board, so they get a gap of one cell.
    const auto gap = static_cast<std::size_t>(style.cell_width);
    const bool are_four = random.coin();
    style.margin = {};
    picture = drawn(board, style);
    const std::size_t between_boards = are_four ? gap : random.below(2 * gap);
    picture.width = 2 * picture.width + between_boards;
    for (Row& row : picture.rows) {
      const Row copy = row;
      row.resize(row.size() + between_boards, 255);
      row.insert(row.end(), copy.begin(), copy.end());
    }
    if (are_four) {
      const std::vector<Row> copy = picture.rows;
      picture.rows.resize(copy.size() + gap, Row(picture.width, 255));
      picture.rows.insert(picture.rows.end(), copy.begin(), copy.end());
    }
    EXPECT_PRED1(is_refusal, read(picture, {side, side})) << seed;
  }
  EXPECT_GE(right, 55);
}

TEST(Grid, CellsOfAFewPixelsAreRead) {
  const auto tiny = [](Random& random) {
    const auto cell = static_cast<double>(1 + random.below(4));
    return Style{.cell_width = cell, .cell_height = cell};
  };
  EXPECT_GE(part_read(300, tiny), 0.95);
}

TEST(Grid, TheSizeTellsEqualLinesApart) {
  const char* const pairs = "0011/0011/1100/1100";
  for (const double side : {12.0, 40.0, 90.0}) {
    for (const double line : {0.0, 1.0}) {
      const Style style{.cell_width = side, .cell_height = side, .line = line, .digit = 0.4};
      EXPECT_EQ(read(drawn(board_from(pairs), style), {4, 4}), pairs) << side;
    }
  }
  EXPECT_EQ(read(drawn(board_from(pairs), {}), {2, 4}), "0011/1100");
  EXPECT_EQ(read(drawn(board_from("111/010/101"), {}), {3, 3}), "111/010/101");
}

TEST(Grid, ASizeThatDoesNotFitTheCellsIsRefused) {
  const Picture picture = drawn(board_from("0110/1001/1001/0110"), {});
  for (const std::size_t count : {1U, 2U, 3U, 5U, 6U, 7U, 1000U}) {
    EXPECT_PRED1(is_refusal, read(picture, {count, count})) << count;
  }
  // Whole rows of cells are no thin lines.
  for (const std::size_t side : {9U, 15U, 21U}) {
    Board board(side, side);
    for (std::size_t k = 0; k < side * side; ++k) board.set(k / side, k % side, k % 2 == 0);
    EXPECT_PRED1(is_refusal, read(drawn(board, {}), {3, 3})) << side;
  }
}

TEST(Grid, AMarginAsWideAsACellIsNoLineOfCells) {
  const char* const cells = "01101/10010/10010/01101";
  for (const double colour : {30.0, 235.0}) {
    for (const double label : {0.0, 9.0}) {
      for (const double others : {5.0, 20.0}) {
        const Style style{.cell_width = 20,
                          .cell_height = 20,
                          .margin = {label > 0 ? 20 : others, others, others, 20},
                          .margin_colour = colour,
                          .label = label};
        const Picture picture = drawn(board_from(cells), style);
        EXPECT_EQ(read(picture, {4, 5}), cells);
        for (const Size size : {Size{5, 5}, Size{4, 6}, Size{5, 6}}) {
          EXPECT_PRED1(is_refusal, read(picture, size)) << colour << ' ' << label << ' ' << others;
        }
      }
    }
  }
}

TEST(Grid, ASideOfOneColourIsCellsIfItEndsAtTheCorners) {
  const char* const cells = "1111/0110/1001/0110";
  const Style framed{.cell_width = 20, .cell_height = 20, .frame = 2, .margin = {30, 30, 30, 30}};
  const Style on_grey{.margin = {30, 30, 30, 30}, .margin_colour = 128};
  for (const Style& style : {framed, on_grey, Style{}}) {
    EXPECT_EQ(read(drawn(board_from(cells), style), {4, 4}), cells);
  }
}

TEST(Grid, StripsLeaveOutTheMarginAndGridLines) {
  for (const std::size_t line : {0U, 1U, 4U}) {
    const Style style{.cell_width = 20,
                      .cell_height = 30,
                      .line = static_cast<double>(line),
                      .margin = {7, 9, 20, 5}};
    const Grid grid = read_board(drawn(board_from("011/100/100"), style), {3, 3}).grid;
    for (std::size_t k = 0; k < 3; ++k) {
      EXPECT_EQ(grid.columns.at(k).begin, 7 + 20 * k + line);
      EXPECT_EQ(grid.columns.at(k).end, 7 + 20 * (k + 1));
      EXPECT_EQ(grid.rows.at(k).begin, 9 + 30 * k + line);
      EXPECT_EQ(grid.rows.at(k).end, 9 + 30 * (k + 1));
    }
  }
}

TEST(Grid, AGreyCellIsInNeitherGroup) {
  Picture picture = drawn(board_from("010/101/010"), {});
  for (std::size_t y = 12; y < 24; ++y) std::fill_n(picture.rows[y].begin() + 12, 12, 130);
  EXPECT_THAT(read(picture, {3, 3}), testing::HasSubstr("one dark colour and one light"));
}

TEST(Grid, NoiseAndBlankPicturesHaveNoGrid) {
  for (const int noise : {0, 100}) {
    const Style style{.cell_width = 50, .cell_height = 50, .dark = 128, .noise = noise};
    EXPECT_PRED1(is_refusal, read(drawn(Board(2, 2), style), {2, 2}));
  }
}

}  // namespace
}  // namespace chessboard::picture
