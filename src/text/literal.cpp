#include "text/literal.hpp"

#include <algorithm>
#include <cmath>

namespace chessboard::text {
namespace {

using Kind = Token::Kind;
constexpr std::size_t long_row = 32;  // So many cells are no piece of code.

Token next_on_any_line(Lexer& lexer) {
  Token token = lexer.next();
  while (token.kind == Kind::line_end) token = lexer.next();
  return token;
}

/// Whether `token` may be part of a row's name or type, as "array" and "new int[]" are.
bool is_name(const Token& token) {
  return token.kind == Kind::tag ||
         (token.kind == Kind::word && !is_value(token.text) && !token.is_key() &&
          std::any_of(token.text.begin(), token.text.end(), is_letter));
}

/// From a row's first token through its last bracket: its cells, or 0 if it is no row.
/// A damaged row counts, so that its fault is named; code such as "(n + 1)" does not.
std::size_t cells_in_row_ahead(Lexer& lexer, Token token) {
  for (int names = 0; names < 3 && is_name(token); ++names) token = lexer.next();
  if (!token.opens() || (token.kind == Kind::call && token.is('['))) return 0;
  const Token first = next_on_any_line(lexer);
  const bool is_wrapped = token.kind == Kind::call && first.kind == Kind::open;
  token = is_wrapped ? next_on_any_line(lexer) : first;

  std::size_t cells = 0;
  std::size_t words = 0;
  for (bool after_semicolon = false;
       token.kind < Kind::close && cells < long_row && words < long_row;
       token = next_on_any_line(lexer)) {
    // After a semicolon, anything but a cell is a length, as in Rust's [0; n].
    if (token.opens() || token.is_key() || (after_semicolon && token.is_field() && !token.cell)) {
      return 0;
    }
    after_semicolon = token.is(';') && cells == 1;
    cells += token.cell ? 1U : 0U;
    words += token.is_field() && !token.cell && !is_value(token.text) ? 1U : 0U;
  }
  if (is_wrapped && token.kind == Kind::close) {
    do token = lexer.next();
    while (token.kind <= Kind::separator);
  }
  return cells >= words ? cells : 0;
}

/// Whether rows in brackets start at `first`.
bool list_follows(Lexer& lexer, const Token& opener, const Token& first) {
  if (first.opens() && opener.kind == Kind::call && opener.is('(')) return false;
  const std::size_t cells = cells_in_row_ahead(lexer, first);
  if (cells == 0 || cells == long_row) return cells > 0;
  const Token next = next_on_any_line(lexer);
  if (first.opens()) return next.kind != Kind::word || is_value(next.text);  // Not [[0] * n ...].
  // One row with a name may be any call, so it takes two.
  return cells > 1 && next.is(',') && cells_in_row_ahead(lexer, next_on_any_line(lexer)) > 1;
}

/// Whether the strings from `token` on are rows, as in ["01","10"].
bool strings_follow(Lexer& lexer, Token token) {
  if (token.text.find_first_of("01") == std::string_view::npos) return false;
  for (; token.kind <= Kind::separator && !token.is_key(); token = next_on_any_line(lexer)) {
    if (token.kind == Kind::quoted && is_run(token.text)) return !lexer.next().is_key();
  }
  return false;
}

/// Whether a row of cells ends inside the bracket, with another after it.
bool matrix_follows(Lexer& lexer, Token token) {
  std::size_t cells = 0;
  bool row_ended = false;
  for (bool after_comma = false;; token = lexer.next()) {
    if (token.is_field() && token.kind != Kind::quoted && !token.is_key()) {
      if (row_ended) return cells > (token.cell ? 0 : 1);
      cells += token.cell ? 1U : 0U;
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
  return error_at(token.place, "expected {}, found {}", wanted, excerpt(token.text));
}

/// numpy wraps its print of a flat array near column 75, or where it is told to. Those lines look
/// like MATLAB's rows, and are the board's own only if it is square.
void require_no_flat_array(const Token& end_of_first_line, const Feed& feed) {
  constexpr std::uint64_t long_line = 60;
  const std::size_t cells = feed.rows() * feed.columns();
  const auto side = static_cast<std::size_t>(std::sqrt(static_cast<double>(cells)));
  const Place end = end_of_first_line.place;
  if (end_of_first_line.kind != Kind::line_end || feed.rows() == feed.columns() ||
      feed.has_stated_shape())
    return;
  if (end.column < long_line && side * side != cells) return;
  throw error_at(end,
                 "these lines may be the wrapped print of a flattened board; if they are its rows, "
                 "end each with \";\"");
}

}  // namespace

bool LiteralReader::starts_board(const Token& token) {
  if (token.kind == Kind::close && !open_.empty()) open_.pop_back();
  // Brackets around words need never close: in "[n // 2]", a comment seems to take the end.
  if (token.kind == Kind::word && !open_.empty() && is_name(token)) open_.clear();
  if (!token.opens()) return false;
  open_.push_back(token);
  if (rows_follow(token)) return true;
  if (open_.size() <= max_nesting) return false;
  throw error_at(token.place, "brackets nest at most {} deep", max_nesting);
}

InputError LiteralReader::cut_short(Place end) const {
  const Token& bracket = open_.back();
  return error_at(end, R"(the input is cut short: the "{}" at {}:{} is never closed)", bracket.text,
                  bracket.place.line, bracket.place.column);
}

/// It only looks ahead.
bool LiteralReader::rows_follow(const Token& opener) {
  const Lexer::Position start = lexer_.mark();
  const bool is_call = opener.kind == Kind::call && opener.is('(');
  is_matrix_ = false;
  bool found = !is_call && first_row_.is_ahead(lexer_.source(), ',');
  if (!found) {
    const Token first = next_on_any_line(lexer_);
    found = first.kind == Kind::quoted ? !is_call && strings_follow(lexer_, first)
                                       : list_follows(lexer_, opener, first);
    lexer_.rewind(start);
  }
  if (!found && opener.is('[')) {
    found = is_matrix_ = matrix_follows(lexer_, next_on_any_line(lexer_));
    lexer_.rewind(start);
  }
  return found;
}

void LiteralReader::read_list() {
  feed_.add_matching(first_row_, lexer_, 1);
  for (;;) {
    if (feed_.rows() > 0) feed_.add_matching(later_row_, lexer_);
    const Lexer::Position start = lexer_.mark();
    Token token = next();
    if (feed_.rows() > 0 && is_name(token)) throw unexpected(token, "a row");
    if (feed_.rows() > 0 && (token.is(',') || token.is(';'))) token = next();
    if (token.kind == Kind::close) return;
    const Row row = read_row(token);
    feed_.add(row, token.place);
    // What "[0]" means depends on the text after it.
    if (row.size() > 1) (feed_.rows() == 1 ? first_row_ : later_row_).learn(lexer_, start, row);
  }
}

void LiteralReader::read_matrix() {
  for (std::optional<Token> first_end;;) {
    const Lexer::Position start = lexer_.mark();
    Row row;
    const Token end = read_cells(next(), row);
    if (row.size() > 0) feed_.add(row, start.place);
    if (!first_end) first_end = end;
    if (end.kind == Kind::close) return require_no_flat_array(*first_end, feed_);
    if (row.size() > 1) matrix_row_.learn(lexer_, start, row);
    if (feed_.rows() > 0) feed_.add_matching(matrix_row_, lexer_);
  }
}

Row LiteralReader::read_row(Token token) {
  Row row;
  if (token.kind == Kind::quoted) {
    if (token.text.find_first_not_of("01") != std::string_view::npos) {
      throw bad_run({token.place.line, token.place.column + 1}, token.text);
    }
    row.add_run(token.text, token.offset);
    return row;
  }
  if (!token.opens()) {
    const InputError no_row = unexpected(token, "a row");
    for (; is_name(token); token = next()) lexer_.watch_skipped(token.text, token.place);
    if (!token.opens()) throw InputError(no_row);
  }
  const Token first = next();
  const bool is_wrapped = token.kind == Kind::call && first.kind == Kind::open;
  read_cells(is_wrapped ? next() : first, row);
  // What else the call takes, as in array([0, 1], dtype=int).
  for (bool has_key = false; is_wrapped && (token = next()).kind != Kind::close;) {
    has_key = has_key || token.is_key();
    if (token.opens() || (!has_key && (token.cell || is_run(token.text))))
      throw unexpected(token, "\")\"");
    lexer_.watch_skipped(token.text, token.place);
  }
  return row;
}

/// Reads cells from `token` on, and returns the token that ends them.
Token LiteralReader::read_cells(Token token, Row& row) {
  char separator = '\0';
  for (bool expects_cell = true;; token = next()) {
    if (token.kind >= Kind::close || (is_matrix_ && token.is(';'))) return token;
    if (token.kind == Kind::separator) {
      if (expects_cell) throw bad_cell(token.place, "");
      // [[0,1;1,0]] must not pass for one row of four.
      if (separator == '\0') separator = token.is(';') && row.size() > 1 ? ',' : token.text[0];
      if (!token.is(separator)) throw unexpected(token, "0 or 1");
    } else if (token.cell) {
      row.add_cell(token);
    } else {
      throw bad_cell(token.place, token.text);
    }
    expects_cell = token.kind == Kind::separator;
  }
}

/// The next token of a board, where the text must not end and only the right bracket may close.
Token LiteralReader::next() {
  const Token token = is_matrix_ ? lexer_.next() : next_on_any_line(lexer_);
  if (token.kind == Kind::end) throw cut_short(token.place);
  if (token.opens()) open_.push_back(token);
  if (token.kind == Kind::close) {
    const char closer = "]})"[std::string_view("[{(").find(open_.back().text)];
    if (!token.is(closer)) throw unexpected(token, fmt::format("\"{}\"", closer));
    open_.pop_back();
  }
  return token;
}

}  // namespace chessboard::text
