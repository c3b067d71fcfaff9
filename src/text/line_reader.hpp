#pragma once

#include <cstddef>
#include <deque>
#include <vector>

#include "text/lexer.hpp"
#include "text/line_builder.hpp"
#include "text/loose_rows.hpp"
#include "text/text_line.hpp"

namespace chessboard::text {

/// Reads the lines of text outside literals, and follows the brackets that they open and close.
class LineReader {
 public:
  explicit LineReader(Lexer& lexer) : lexer_(lexer) {}

  /// A line ahead that is not blank. It sees no further than a literal or the end.
  const TextLine& peek(std::size_t distance = 0);
  TextLine take();

  /// Whether the lexer stands right after the line last taken.
  [[nodiscard]] bool caught_up() const { return pending_.empty(); }

  /// Throws if a bracket that holds a board, or could start one, is still open.
  void require_closed_brackets(Place end) const;

 private:
  struct OpenBracket {
    char opener = '[';
    Place place;
    bool holds_board = false;
  };

  TextLine read();
  Token read_tokens(TextLine& line, LineBuilder& builder);
  void open(const Token& token);
  bool close(const Token& token);

  Lexer& lexer_;
  std::deque<TextLine> pending_;
  std::vector<OpenBracket> brackets_;
  LooseRows loose_rows_;
};

}  // namespace chessboard::text
