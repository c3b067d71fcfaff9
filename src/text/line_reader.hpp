#pragma once

#include <array>
#include <vector>

#include "text/line.hpp"
#include "text/literal.hpp"

namespace chessboard::text {

/// Reads the lines between boards in brackets, and keeps what was passed over in them.
class LineReader {
 public:
  LineReader(Lexer& lexer, LiteralReader& literals) : lexer_(lexer), literals_(literals) {
    pending_.reserve(3);  // So that looking ahead moves no line.
  }

  /// One of the next three lines that are not blank. It sees no further than a literal or the end.
  const Line& peek(std::size_t distance = 0);
  Line take();
  /// Moves past the line that `peek` has shown, without the cost of returning it.
  void drop() { pending_.erase(pending_.begin()); }
  /// If not, the lexer stands right after the line last taken.
  [[nodiscard]] bool has_peeked() const { return !pending_.empty(); }

  /// The cells of a score, or of what `is_number` by its place, get only a note.
  void pass_over(const Line& line, bool is_number = false) {
    if (is_number || is_score(line)) return unread_.add(line.cells);
    gap_.add(line.cells);
    if (line.cells.cells > 0) gap_.has_words = has_words(line);
  }
  /// Call it before each board and at the end. A lost board would shift every later answer.
  void require_no_lost_board();
  /// Call it after each board in brackets or on one line, before its answer is given.
  void require_no_lost_row(Size board);
  [[nodiscard]] const UnreadCells& gap() const { return gap_; }
  [[nodiscard]] const UnreadCells& unread() const { return unread_; }
  [[nodiscard]] const std::optional<Note>& first_text() const { return first_text_; }

 private:
  bool read(Line& line);
  void watch(const Token& token);
  void count_cells(Line& line);
  void watch_nesting(const Token& token);

  Lexer& lexer_;
  LiteralReader& literals_;
  std::vector<Line> pending_;
  CellWatch watch_;
  std::array<char, 5> shape_{};  // The last brackets, with "x" for items and ":" for a key.
  std::string last_string_;      // The token before, if it was quoted.
  UnreadCells gap_;              // Passed over since the last board.
  UnreadCells above_;            // The same, before the last board.
  Size last_board_;
  UnreadCells unread_;  // Too few for a board, or in a comment.
  std::optional<Note> first_text_;
};

}  // namespace chessboard::text
