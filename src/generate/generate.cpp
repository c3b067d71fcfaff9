#include "generate/generate.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <stdexcept>

namespace chessboard::generate {
namespace {

/// `count` cells of one value and the rest of the other, in any order.
Line shuffled_line(std::size_t length, std::size_t count, Random& random) {
  const bool value = random.coin();
  Line line(length, value ? 0 : 1);
  std::fill_n(line.begin(), count, value ? 1 : 0);
  random.shuffle(line);
  return line;
}

struct Lines {
  Line column;
  Line row;
};

Lines make_lines(const Recipe& recipe, Random& random) {
  const auto [rows, columns] = recipe.size;
  if (recipe.moves) {
    const std::size_t moves = *recipe.moves;
    const std::size_t least = moves - std::min(moves, highest_cost(columns));
    const std::size_t row_swaps =
        least + random.below(std::min(moves, highest_cost(rows)) - least + 1);
    return {line_with_cost(rows, row_swaps, random),
            line_with_cost(columns, moves - row_swaps, random)};
  }
  if (recipe.kind != Kind::unbalanced) {
    return {balanced_line(rows, random), balanced_line(columns, random)};
  }
  if (columns == 1 || (rows > 1 && random.coin())) {
    return {unbalanced_line(rows, random), balanced_line(columns, random)};
  }
  return {balanced_line(rows, random), unbalanced_line(columns, random)};
}

}  // namespace

Line balanced_line(std::size_t length, Random& random) {
  return shuffled_line(length, length / 2, random);
}

Line unbalanced_line(std::size_t length, Random& random) {
  return shuffled_line(length, length / 2 - 1, random);
}

Line line_with_cost(std::size_t length, std::size_t cost, Random& random) {
  Line line(length);
  const std::size_t start = random.below(2);
  for (std::size_t parity = 0; parity < 2; ++parity) {
    // Spoil `cost` of the even places and `cost` of the odd ones.
    Line spoilt((length + 1 - parity) / 2);
    std::fill_n(spoilt.begin(), cost, 1);
    random.shuffle(spoilt);
    for (std::size_t k = 0; k < spoilt.size(); ++k) {
      line[2 * k + parity] = static_cast<std::uint8_t>(start ^ parity ^ spoilt[k]);
    }
  }
  return line;
}

void require_possible(const Recipe& recipe) {
  if (recipe.moves && recipe.kind != Kind::solvable) {
    throw std::invalid_argument("only a solvable board has a number of moves");
  }
  if (recipe.moves && *recipe.moves > largest_answer(recipe.size)) {
    throw std::invalid_argument(
        fmt::format("no {}x{} board takes {} moves; the largest possible is {}", recipe.size.rows,
                    recipe.size.columns, *recipe.moves, largest_answer(recipe.size)));
  }
  if (recipe.kind == Kind::unbalanced && recipe.size == Size{1, 1}) {
    throw std::invalid_argument("a 1x1 board is never unbalanced");
  }
}

void write_board(const Recipe& recipe, Random& random, Sink& sink) {
  require_possible(recipe);
  const auto [rows, columns] = recipe.size;
  sink.begin_board(columns);
  std::vector<Word> row(words_for(columns));
  if (recipe.kind == Kind::random) {
    for (std::size_t r = 0; r < rows; ++r) {
      for (Word& word : row) word = random.word();
      sink.add_rows(row);
    }
    return sink.end_board();
  }
  const Lines lines = make_lines(recipe, random);
  std::array kinds{row, row};  // The row packed, and its opposite.
  for (std::size_t c = 0; c < columns; ++c) flip_bit(kinds.at(lines.row[c] == 1 ? 0 : 1), c);
  const std::size_t flipped_row = recipe.kind == Kind::near_miss ? random.below(rows) : rows;
  for (std::size_t r = 0; r < rows; ++r) {
    row = kinds.at(lines.column[r]);
    if (r == flipped_row) flip_bit(row, random.below(columns));
    sink.add_rows(row);
  }
  sink.end_board();
}

Board make_board(const Recipe& recipe, Random& random) {
  Board made(1, 1);
  BoardSink sink([&](Board board) { made = std::move(board); });
  write_board(recipe, random, sink);
  return made;
}

}  // namespace chessboard::generate
