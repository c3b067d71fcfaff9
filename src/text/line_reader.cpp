#include "text/line_reader.hpp"

#include <algorithm>
#include <set>

#include "text/line_builder.hpp"

namespace chessboard::text {
namespace {

using Kind = Token::Kind;

/// Whether two strings could be rows in any two characters, as "BW" and "WB" are.
bool could_be_rows(const std::string& first, const std::string& second) {
  if (first.size() < 2 || first.size() != second.size()) return false;
  const std::string both = first + second;
  return std::set(both.begin(), both.end()).size() <= 2;
}

/// Only in a sentence, beside a board that is square without them, are they surely no row of it.
void require_no_row_of(Size board, const UnreadCells& cells) {
  if (cells.cells == 0 || cells.longest != board.columns) return;
  if (!cells.has_words || board.rows != board.columns) throw lost_row(cells.first);
}

}  // namespace

const Line& LineReader::peek(std::size_t distance) {
  while (pending_.size() <= distance) {
    if (!pending_.empty() && !pending_.back().has_fields()) return pending_.back();
    Line& line = pending_.emplace_back();
    while (!read(line)) line = {};
  }
  return pending_[distance];
}

Line LineReader::take() {
  peek();
  Line line = std::move(pending_.front());
  drop();
  return line;
}

void LineReader::require_no_lost_board() {
  if (gap_.cells >= smallest_board) {
    throw InputError(gap_.first,
                     "this looks like a board, but was not read as one; give it alone, "
                     R"(written as in [[0,1],[1,0]], or start its line with "# ")");
  }
  if (last_board_.rows > 0) require_no_row_of(last_board_, gap_);
  unread_.add(gap_);
  unread_.add(lexer_.take_skipped_cells());
  above_ = std::exchange(gap_, {});
}

void LineReader::require_no_lost_row(Size board) {
  require_no_row_of(board, above_);
  last_board_ = board;
}

/// Reports a nested list of any items, or a list of strings that could be rows, at its second row.
void LineReader::watch_nesting(const Token& token) {
  if (token.kind == Kind::separator || (token.is_field() && shape_.back() == ':')) return;
  const auto before = std::exchange(last_string_, token.kind == Kind::quoted ? token.text : "");
  if (shape_[3] == '[' && could_be_rows(before, last_string_)) watch_.report_board(token.place);
  char sign = token.kind == Kind::open ? '[' : ']';
  if (token.is_field()) sign = 'x';
  if (token.kind == Kind::call || token.is_key()) sign = ':';
  if (sign == 'x' && shape_.back() == 'x') return;
  shape_ = {shape_[1], shape_[2], shape_[3], shape_[4], sign};
  if (shape_ == std::array{'[', '[', 'x', ']', '['}) watch_.report_board(token.place);
}

/// Shows the safety net a token that is in no board.
void LineReader::watch(const Token& token) {
  watch_nesting(token);
  if (token.cell) {
    watch_.pass_over_cells(1, token.place);
  } else if (token.kind < Kind::tag) {
    watch_.pass_over(token.text, token.place);
  }
}

/// What a line with fields would lose, if it were passed over.
void LineReader::count_cells(Line& line) {
  // In "Case # 1: [[0,1],[1,0]]", no comment was meant.
  if (has_words(line) && !line.is_row()) line.cells.add(lexer_.take_skipped_cells());
  // A line of nothing but cells is a row, even if it is only "01".
  if (line.is_row() && line.row.size() > 1)
    line.cells = {line.place, line.row.size(), line.row.size()};
}

/// False for a line of nothing but signs.
bool LineReader::read(Line& line) {
  line.in_list = literals_.in_list();
  LineBuilder builder(line, !first_text_);
  Lexer::Position start;
  Token token;
  do {
    start = lexer_.mark();
    token = lexer_.next(builder.decimal_comma());
  } while (token.kind == Kind::line_end);
  unread_.add(lexer_.take_skipped_cells());
  for (; token.kind < Kind::line_end && !literals_.starts_board(token);
       token = lexer_.next(builder.decimal_comma())) {
    builder.add(token, lexer_.position());
    watch(token);
    if (token.cell) builder.add_plain_cells(lexer_, watch_);
  }
  line.cells = watch_.take();
  if (!builder.finish(token, start)) {
    line.place = token.place;
    if (token.opens()) {
      line.kind = Line::Kind::literal;
      watch_.interrupt();
      shape_ = {};
    }
    return token.kind != Kind::line_end;
  }
  if (!first_text_) first_text_ = {line.place, "only " + excerpt(builder.opening())};
  count_cells(line);
  return true;
}

}  // namespace chessboard::text
