// Boards in brackets: [[0,1],[1,0]], ["01","10"] and [0 1; 1 0].
#pragma once

#include <optional>

#include "text/feed.hpp"
#include "text/lexer.hpp"
#include "text/row.hpp"
#include "text/row_pattern.hpp"

namespace chessboard::text {

struct Literal {
  enum class Form {
    list,    ///< Each row has its own brackets or quotes.
    matrix,  ///< Semicolons or line ends part the rows, as in MATLAB.
  };

  Form form = Form::list;
  char opener = '[';
  Place place;
};

/// The board that `opener`, the token just read, starts, if it does. It only looks ahead.
std::optional<Literal> literal_at(Lexer& lexer, const Token& opener);

InputError cut_short(Place end, char opener, Place opened_at);

class LiteralReader {
 public:
  LiteralReader(Lexer& lexer, Feed& feed, PackRows pack)
      : lexer_(lexer), feed_(feed), first_row_(pack), later_row_(pack), matrix_row_(pack) {}

  /// Feeds the rows of one board, from after its opening bracket through its closing one.
  void read(const Literal& literal);

 private:
  void read_list(const Literal& literal);
  void read_matrix(const Literal& literal);
  Token read_cells(const Literal& brackets);
  Token next_within(const Literal& brackets);

  Lexer& lexer_;
  Feed& feed_;
  Row row_;
  RowPattern first_row_;  // "[0,1]"
  RowPattern later_row_;  // ",[0,1]"
  RowPattern matrix_row_;
};

}  // namespace chessboard::text
