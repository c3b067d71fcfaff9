#include "generate/generate.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <stdexcept>

namespace chessboard::generate {
namespace {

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

/// The line packed, and its complement.
std::array<std::vector<Word>, 2> both_kinds(const Line& line) {
  std::array<std::vector<Word>, 2> kinds;
  kinds.fill(std::vector<Word>(words_for(line.size())));
  for (std::size_t c = 0; c < line.size(); ++c) flip_bit(kinds.at(line[c] == 1 ? 0 : 1), c);
  return kinds;
}

void write_random_rows(Size size, Random& random, Sink& sink) {
  std::vector<Word> row(words_for(size.columns));
  for (std::size_t r = 0; r < size.rows; ++r) {
    for (Word& word : row) word = random.word();
    sink.add_rows(row);
  }
}

void write_two_kinds_of_row(const Recipe& recipe, Random& random, Sink& sink) {
  const auto [rows, columns] = recipe.size;
  const Lines lines = make_lines(recipe, random);
  const auto kinds = both_kinds(lines.row);
  const std::size_t flipped_row = recipe.kind == Kind::near_miss ? random.below(rows) : rows;
  for (std::size_t r = 0; r < rows; ++r) {
    std::vector<Word> row = kinds.at(lines.column[r]);
    if (r == flipped_row) flip_bit(row, random.below(columns));
    sink.add_rows(row);
  }
}

}  // namespace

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
  sink.begin_board(recipe.size.columns);
  if (recipe.kind == Kind::random) {
    write_random_rows(recipe.size, random, sink);
  } else {
    write_two_kinds_of_row(recipe, random, sink);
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
