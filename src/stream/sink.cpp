#include "stream/sink.hpp"

namespace chessboard {

void SolvingSink::begin_board(std::size_t columns) {
  size_ = {.rows = 0, .columns = columns};
  const Solver fresh(columns);
  solver_ = fresh;  // Unlike a move, a copy keeps the memory from the last board.
}

void SolvingSink::add_rows(std::span<const Word> words) {
  solver_.add_rows(words);
  size_.rows += words.size() / words_for(size_.columns);
}

void SolvingSink::end_board() { receive_(size_, solver_.answer()); }

void BoardSink::begin_board(std::size_t columns) { columns_ = columns; }

void BoardSink::add_rows(std::span<const Word> words) {
  words_.insert(words_.end(), words.begin(), words.end());
}

void BoardSink::end_board() { receive_(Board::from_packed(columns_, std::exchange(words_, {}))); }

void send(const Board& board, Sink& sink) {
  sink.begin_board(board.columns());
  for (std::size_t r = 0; r < board.rows(); ++r) sink.add_rows(board.row(r));
  sink.end_board();
}

}  // namespace chessboard
