// Boards in brackets: [[0,1],[1,0]], ["01","10"] and [0 1; 1 0].
#pragma once

#include <vector>

#include "text/feed.hpp"

namespace chessboard::text {

class LiteralReader {
 public:
  LiteralReader(Lexer& lexer, Feed& feed, PackRows pack)
      : lexer_(lexer), feed_(feed), first_row_(pack), later_row_(pack), matrix_row_(pack) {}

  /// Follows the brackets in the text between boards, and says whether `token` starts a board.
  bool starts_board(const Token& token);
  /// Feeds the rows of that board, through its closing bracket.
  void read() { is_matrix_ ? read_matrix() : read_list(); }

  /// Whether a "[" or "{" is open.
  [[nodiscard]] bool in_list() const { return !open_.empty() && !open_.back().is('('); }
  /// The error for a text that ends at `end`, with a bracket open.
  [[nodiscard]] InputError cut_short(Place end) const;

 private:
  bool rows_follow(const Token& opener);
  void read_list();
  void read_matrix();
  Row read_row(Token token);
  Token read_cells(Token token, Row& row);
  Token next();

  Lexer& lexer_;
  Feed& feed_;
  std::vector<Token> open_;  // The brackets, in a board and around it.
  bool is_matrix_ = false;   // Semicolons or line ends separate the rows, as in MATLAB.
  RowPattern first_row_;     // "[0,1]"
  RowPattern later_row_;     // ",[0,1]"
  RowPattern matrix_row_;
};

}  // namespace chessboard::text
