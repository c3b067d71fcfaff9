// Boards written one row a line.
#pragma once

#include <cstddef>

#include "text/feed.hpp"
#include "text/heading.hpp"
#include "text/line_reader.hpp"
#include "text/row_pattern.hpp"

namespace chessboard::text {

class TableReader {
 public:
  TableReader(Lexer& lexer, LineReader& lines, Feed& feed, PackRows pack)
      : lexer_(lexer), lines_(lines), feed_(feed), pattern_(pack) {}

  /// Reads from the line after `heading` to the end of the text.
  void read(Heading heading);

 private:
  void read_code_jam();
  void read_rows(const Heading& heading, std::string_view size_claim);
  void add_row(TextLine line, Heading::Index index);
  [[nodiscard]] bool at_extra_row();

  Lexer& lexer_;
  LineReader& lines_;
  Feed& feed_;
  RowPattern pattern_;
  std::size_t labels_like_cells_ = 0;
};

}  // namespace chessboard::text
