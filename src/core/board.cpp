#include <chessboard/board.hpp>
#include <chessboard/to_board.hpp>

#include <algorithm>
#include <stdexcept>

#include "core/bits.hpp"

namespace chessboard {

Board::Board(std::size_t rows, std::size_t columns)
    : rows_(rows), columns_(columns), words_per_row_(words_for(columns)) {
  if (rows == 0 || columns == 0) {
    throw std::invalid_argument("a board needs at least one row and one column");
  }
  if (rows > words_.max_size() / words_per_row_) {
    throw std::invalid_argument("the board is too large to hold");
  }
  words_.resize(rows * words_per_row_);
}

Board Board::from_cells(const std::vector<std::vector<int>>& cells) { return to_board(cells); }

Board Board::from_packed(std::size_t columns, std::vector<Word> words) {
  const std::size_t width = words_for(columns);
  if (width == 0 || words.empty() || words.size() % width != 0) {
    throw std::invalid_argument("the words do not make one or more whole rows");
  }
  for (std::size_t end = width; end <= words.size(); end += width) {
    words[end - 1] &= last_word_mask(columns);
  }
  Board board(1, columns);
  board.rows_ = words.size() / width;
  board.words_ = std::move(words);
  return board;
}

bool Board::at(std::size_t row, std::size_t column) const {
  return ((words_[word_index(row, column)] >> (column % word_bits)) & 1) != 0;
}

PackedRow Board::row(std::size_t index) const {
  return PackedRow(words_).subspan(word_index(index, 0), words_per_row_);
}

void Board::set(std::size_t row, std::size_t column, bool value) {
  const Word bit = Word{1} << (column % word_bits);
  Word& word = words_[word_index(row, column)];
  word = value ? word | bit : word & ~bit;
}

void Board::apply(const Swap& swap) {
  if (swap.axis == Axis::row) {
    Word* const a = &words_[word_index(swap.a, 0)];
    Word* const b = &words_[word_index(swap.b, 0)];
    if (a != b) std::swap_ranges(a, a + words_per_row_, b);
    return;
  }
  for (std::size_t r = 0; r < rows(); ++r) {
    const bool a = at(r, swap.a);
    set(r, swap.a, at(r, swap.b));
    set(r, swap.b, a);
  }
}

std::size_t Board::word_index(std::size_t row, std::size_t column) const {
  if (row >= rows() || column >= columns_) {
    throw std::out_of_range("row " + std::to_string(row) + ", column " + std::to_string(column) +
                            " is outside the board");
  }
  return row * words_per_row_ + column / word_bits;
}

}  // namespace chessboard
