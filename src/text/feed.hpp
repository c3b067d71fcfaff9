#pragma once

#include <algorithm>

#include "format/prose.hpp"
#include "format/table_shape.hpp"
#include "text/row_pattern.hpp"

namespace chessboard::text {

/// Passes a reader's rows to a sink, and sees that they make boards within the limits.
class Feed {
 public:
  Feed(Sink& sink, const Shape& shape) : sink_(sink), shape_(shape) {}

  /// Adds a row that the plain path read at `place`.
  void add(const Row& row, Place place) {
    if (row.size() == 0) throw error_at(place, "row {} has no cells", rows());
    if (row.size() > max_side) throw too_wide(place);
    if (rows() > 0 && row.size() != columns()) {
      throw error_at(place, "row {} has {}, but row 0 has {}", rows(),
                     format::counted(row.size(), "cell"), columns());
    }
    if (rows() == max_side) throw error_at(place, "a board has at most {} rows", max_side);
    if (rows() == most_rows(row.size())) {
      throw error_at(
          place, "a board that is held whole has at most {} cells; only solve reads larger ones",
          sink_.capacity());
    }
    pass_on(row.packed(), row.size());
  }
  /// Adds the rows ahead that match `pattern`, until the board has `until` rows.
  void add_matching(RowPattern& pattern, Lexer& lexer, std::size_t until = max_side) {
    // Any row that would be an error is left for `add`, which knows its place.
    if (pattern.columns() == 0 || (rows() > 0 && pattern.columns() != columns())) return;
    until = std::min(until, most_rows(pattern.columns()));
    while (rows() < until) {
      const std::span<const Word> words = pattern.match(lexer, until - rows());
      if (words.empty()) return;
      pass_on(words, pattern.columns());
      lexer.mark();  // So that the source can drop the rows so far.
    }
  }
  /// Ends the board at `place`. Brackets, slashes or a size line state its shape.
  void end_board(Place place, bool is_stated = true) {
    if (shape_.stated || !is_stated) format::require_shape(shape_, size_, place);
    sink_.end_board();
    size_ = {};
    ++boards_;
  }

  [[nodiscard]] std::size_t rows() const { return size_.rows; }
  [[nodiscard]] std::size_t columns() const { return size_.columns; }
  [[nodiscard]] bool has_stated_shape() const { return shape_.stated.has_value(); }
  /// How many boards have ended.
  [[nodiscard]] std::size_t boards() const { return boards_; }

 private:
  [[nodiscard]] std::size_t most_rows(std::size_t columns) const {
    return static_cast<std::size_t>(std::min<std::uint64_t>(max_side, sink_.capacity() / columns));
  }
  void pass_on(std::span<const Word> words, std::size_t columns) {
    if (rows() == 0) sink_.begin_board(columns);
    sink_.add_rows(words);
    size_ = {rows() + words.size() / words_for(columns), columns};
  }

  Sink& sink_;
  Shape shape_;
  Size size_;
  std::size_t boards_ = 0;
};

}  // namespace chessboard::text
