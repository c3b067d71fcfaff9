#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>
#include <utility>

#include "stream/sink.hpp"

namespace chessboard::format {

using Write = std::function<void(std::string_view)>;

enum class Format {
  json,  ///< [[0,1],[1,0]], one board a line.
  grid,  ///< Rows of adjacent digits.
  csv,
};

/// Writes boards as text, a row at a time.
class BoardWriter final : public Sink {
 public:
  BoardWriter(Format format, Write write) : format_(format), write_(std::move(write)) {}

  void begin_board(std::size_t columns) override;
  void add_rows(std::span<const Word> words) override;
  void end_board() override;

 private:
  Format format_;
  Write write_;
  std::size_t columns_ = 0;
  bool at_first_row_ = true;
};

/// The board's text, which ends in a line end.
std::string to_text(const Board& board, Format format);

/// [[0,1],[1,0]], with no line end.
std::string to_literal(const Board& board);

/// What a whole program reads: n, and then n rows of cells separated by spaces.
std::string to_problem_input(const Board& board);

}  // namespace chessboard::format
