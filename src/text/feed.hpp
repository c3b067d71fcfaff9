#pragma once

#include "stream/sink.hpp"
#include "text/row_pattern.hpp"

namespace chessboard::text {

/// Passes a reader's rows to a sink, and sees that they make boards within the limits.
class Feed {
 public:
  explicit Feed(Sink& sink) : sink_(sink) {}

  /// Adds a row that the plain path read at `place`.
  void add(const Row& row, Place place);
  /// Adds the rows ahead that match `pattern`, until the board has `until` rows.
  void add_matching(RowPattern& pattern, Lexer& lexer, std::size_t until = max_side);
  void end_board();

  [[nodiscard]] std::size_t rows() const { return size_.rows; }
  [[nodiscard]] std::size_t columns() const { return size_.columns; }
  /// How many boards have ended.
  [[nodiscard]] std::size_t boards() const { return boards_; }

 private:
  [[nodiscard]] std::size_t most_rows(std::size_t columns) const;
  void pass_on(Size size, std::span<const Word> words);

  Sink& sink_;
  Size size_;
  std::size_t boards_ = 0;
};

}  // namespace chessboard::text
