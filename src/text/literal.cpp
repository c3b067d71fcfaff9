#include "text/literal.hpp"

#include <fmt/format.h>

#include "text/cell.hpp"

namespace chessboard::text {
namespace {

using Kind = Token::Kind;
using Form = Literal::Form;

Token next_on_any_line(Lexer& lexer) {
  Token token = lexer.next();
  while (token.kind == Kind::line_end) token = lexer.next();
  return token;
}

/// From the first token in a bracket: whether it is a type, as in Rust's "[u8; 4]".
bool array_type_follows(Lexer& lexer, const Token& first) {
  if (first.kind != Kind::word || is_value(first.text) || !lexer.next().is(';')) return false;
  const Token length = lexer.next();
  return length.kind == Kind::word && !parse_cell(length.text) && lexer.next().is(']');
}

/// After "[[": whether the inner bracket is a row, damaged or not.
bool row_follows(Lexer& lexer) {
  for (bool empty = true;; empty = false) {
    const Token token = next_on_any_line(lexer);
    if (token.kind == Kind::open || token.kind == Kind::call || token.is_naming()) return false;
    if (token.kind == Kind::end || (token.kind == Kind::word && is_value(token.text))) return true;
    if (token.kind == Kind::quoted && is_value(token.text)) return !lexer.next().is_naming();
    // With no value in it, it is text such as [[nodiscard]], unless more rows follow.
    if (token.kind == Kind::close) return empty || next_on_any_line(lexer).kind != Kind::close;
  }
}

/// From the first string in a bracket: whether any of its strings is a run of cells.
bool quoted_rows_follow(Lexer& lexer, Token token) {
  for (; token.is_field() || token.kind == Kind::separator; token = next_on_any_line(lexer)) {
    if (token.is_naming()) return false;
    if (token.kind == Kind::quoted && is_run(token.text)) return !lexer.next().is_naming();
  }
  return false;
}

/// From the first word in a bracket: whether a row ends inside the bracket, with another after it.
bool matrix_follows(Lexer& lexer, Token token) {
  bool has_value = false;
  bool row_ended = false;
  for (bool after_comma = false;; token = lexer.next()) {
    if (token.kind == Kind::word && !token.is_naming()) {
      has_value = has_value || is_value(token.text);
      if (row_ended) return has_value;
    } else if (token.is(';') || token.kind == Kind::line_end) {
      row_ended = row_ended || token.is(';') || !after_comma;
    } else if (!token.is(',')) {
      return false;
    }
    if (token.kind != Kind::line_end) after_comma = token.is(',');
  }
}

InputError unexpected(const Token& token, std::string_view wanted) {
  if (token.is_field() && token.text.starts_with("..")) return bad_cell(token.place, token.text);
  return {token.place, fmt::format("expected {}, found {}", wanted, excerpt(token.text))};
}

}  // namespace

InputError cut_short(Place end, char opener, Place opened_at) {
  return {end, fmt::format("the input is cut short: the \"{}\" at {}:{} is never closed", opener,
                           opened_at.line, opened_at.column)};
}

std::optional<Literal> literal_at(Lexer& lexer, const Token& opener) {
  Literal literal{.form = Form::list, .opener = opener.text[0], .place = opener.place};
  const Lexer::Position start = lexer.mark();
  const Token first = next_on_any_line(lexer);
  bool found = false;
  if (first.kind == Kind::open) {
    found = row_follows(lexer);
  } else if (first.kind == Kind::quoted) {
    found = quoted_rows_follow(lexer, first);
  } else if (first.kind == Kind::word && literal.opener == '[') {
    literal.form = Form::matrix;
    found = matrix_follows(lexer, first);
  }
  lexer.rewind(start);
  // A board that starts "[[0" or "[[1" is spared this second look.
  if (found && lexer.source().peek(1) != '0' && lexer.source().peek(1) != '1') {
    const Token inner = next_on_any_line(lexer);
    found = !array_type_follows(lexer, inner.kind == Kind::open ? lexer.next() : inner);
    lexer.rewind(start);
  }
  return found ? std::optional(literal) : std::nullopt;
}

void LiteralReader::read(const Literal& literal) {
  if (literal.form == Form::list) {
    read_list(literal);
  } else {
    read_matrix(literal);
  }
}

void LiteralReader::read_list(const Literal& literal) {
  for (;;) {
    if (feed_.rows() == 0) feed_.add_matching(first_row_, lexer_, 1);
    if (feed_.rows() > 0) feed_.add_matching(later_row_, lexer_);

    const Lexer::Position start = lexer_.mark();
    Token token = next_within(literal);
    if (feed_.rows() > 0 && (token.is(',') || token.is(';'))) token = next_within(literal);
    if (token.kind == Kind::close) return;

    row_.clear();
    if (token.kind == Kind::open) {
      read_cells({.form = Form::list, .opener = token.text[0], .place = token.place});
    } else if (token.kind != Kind::quoted) {
      throw unexpected(token, "a row");
    } else if (token.text.find_first_not_of("01") == std::string_view::npos) {
      row_.add_run(token);
    } else {
      throw bad_run({token.place.line, token.place.column + 1}, token.text);
    }
    feed_.add(row_, token.place);
    (feed_.rows() == 1 ? first_row_ : later_row_).learn(lexer_, start, row_);
  }
}

void LiteralReader::read_matrix(const Literal& literal) {
  for (;;) {
    feed_.add_matching(matrix_row_, lexer_);
    const Lexer::Position start = lexer_.mark();
    row_.clear();
    const bool closed = read_cells(literal).kind == Kind::close;
    if (row_.size() > 0) feed_.add(row_, start.place);
    if (closed) return;
    matrix_row_.learn(lexer_, start, row_);
  }
}

/// Reads cells into `row_`, and returns the token that ends the row.
Token LiteralReader::read_cells(const Literal& brackets) {
  char row_separator = '\0';
  for (bool cell_due = true;;) {
    const Token token = next_within(brackets);
    if (token.kind == Kind::close || token.kind == Kind::line_end ||
        (brackets.form == Form::matrix && token.is(';'))) {
      return token;
    }
    if (token.kind == Kind::separator) {
      if (cell_due) throw bad_cell(token.place, "");
      // [[0,1;1,0]] must not pass for one row of four.
      if (row_separator == '\0')
        row_separator = token.is(';') && row_.size() > 1 ? ',' : token.text[0];
      if (!token.is(row_separator)) throw unexpected(token, "0 or 1");
      cell_due = true;
      continue;
    }
    const auto cell = parse_cell(token.text);
    if (!cell || token.text.find(',') != std::string_view::npos) {
      throw bad_cell(token.place, token.text);
    }
    row_.add_cell(token, *cell);
    cell_due = false;
  }
}

/// The next token, where the text must not end and only the right bracket may close.
Token LiteralReader::next_within(const Literal& brackets) {
  const Token token = brackets.form == Form::list ? next_on_any_line(lexer_) : lexer_.next();
  if (token.kind == Kind::end) throw cut_short(token.place, brackets.opener, brackets.place);
  if (token.kind == Kind::close && !token.is(closer_of(brackets.opener))) {
    throw unexpected(token, fmt::format("\"{}\"", closer_of(brackets.opener)));
  }
  return token;
}

}  // namespace chessboard::text
