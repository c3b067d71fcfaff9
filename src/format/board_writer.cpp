#include "format/board_writer.hpp"

#include <algorithm>

namespace chessboard::format {

void BoardWriter::begin_board(std::size_t columns) {
  columns_ = columns;
  at_first_row_ = true;
}

void BoardWriter::add_rows(std::span<const Word> words) {
  const std::size_t stride = format_ == Format::grid ? 1 : 2;
  std::string cells((columns_ - 1) * stride + 1, ',');
  for (; !words.empty(); words = words.subspan(words_for(columns_))) {
    for (std::size_t c = 0; c < columns_; ++c) cells[c * stride] = bit_at(words, c) ? '1' : '0';
    if (format_ == Format::json) {
      write_((at_first_row_ ? "[[" : ",[") + cells + ']');
    } else {
      write_(cells + '\n');
    }
    at_first_row_ = false;
  }
}

void BoardWriter::end_board() {
  if (format_ == Format::json) write_("]\n");
}

std::string to_text(const Board& board, Format format) {
  std::string text;
  BoardWriter writer(format, [&](std::string_view part) { text += part; });
  send(board, writer);
  return text;
}

std::string to_literal(const Board& board) {
  std::string text = to_text(board, Format::json);
  text.pop_back();
  return text;
}

std::string to_problem_input(const Board& board) {
  std::string rows = to_text(board, Format::csv);
  std::replace(rows.begin(), rows.end(), ',', ' ');
  return std::to_string(board.rows()) + '\n' + rows;
}

}  // namespace chessboard::format
