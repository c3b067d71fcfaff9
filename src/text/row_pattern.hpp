#pragma once

#include <span>
#include <vector>

#include "text/fast/pack.hpp"
#include "text/row.hpp"

namespace chessboard::text {

/// The text reader's one fast path. Programs write every row alike, so once the plain path has
/// read a row, text that differs from it only in the cells' digits is a row too. A kernel checks
/// that, and packs the digits, without any tokens. Other text is left to the plain path.
class RowPattern {
 public:
  /// With a null `pack`, nothing ever matches.
  explicit RowPattern(PackRows pack) : pack_(pack) {}

  /// Takes the text from `start` to the lexer's position, which gave `row`, as the pattern.
  void learn(Lexer& lexer, const Lexer::Position& start, const Row& row);

  /// Reads up to `at_most` rows that match, and returns how many. `packed` then holds them.
  std::size_t match(Lexer& lexer, std::size_t at_most);

  /// Whether a row that matches is next, and the byte `then` after it. It reads neither.
  bool is_ahead(Source& source, char then) {
    return pack_ahead(source, 1) == 1 && source.peek(layout_.length) == then;
  }

  [[nodiscard]] std::size_t columns() const { return layout_.columns; }
  [[nodiscard]] std::span<const Word> packed(std::size_t rows) const {
    return {packed_.data(), rows * words_for(layout_.columns)};
  }

 private:
  std::size_t pack_ahead(Source& source, std::size_t at_most);

  PackRows pack_;
  RowLayout layout_;
  std::uint64_t lines_ = 0;       // The line ends in one row's text,
  std::uint64_t characters_ = 0;  // and the characters after the last of them.
  std::vector<Word> packed_;
};

}  // namespace chessboard::text
