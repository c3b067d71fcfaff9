#include "text/line_reader.hpp"

#include <algorithm>
#include <set>

namespace chessboard::text {
namespace {

using Kind = Token::Kind;
constexpr std::size_t sample_size = 32;

/// A piece of a rule: "---", or characters from Unicode's block for drawing boxes.
bool is_rule(std::string_view text) {
  while (text.starts_with("\xE2\x94") || text.starts_with("\xE2\x95"))
    text.remove_prefix(std::min<std::size_t>(3, text.size()));
  return text.find_first_not_of("-=+:_~`") == std::string_view::npos;
}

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

/// Fills in a Line from its tokens, by the rules for one row of a table.
class LineBuilder {
 public:
  explicit LineBuilder(Line& line) : line_(line) {}

  [[nodiscard]] Lexer::DecimalComma decimal_comma() const {
    if (gap_ == ';' || line_.separator == ';') return Lexer::DecimalComma::always;
    return line_.fields == 0 ? Lexer::DecimalComma::before_semicolon : Lexer::DecimalComma::never;
  }

  void add(const Token& token, const Lexer::Position& end) {
    if (token.kind == Kind::separator || token.text.empty()) {
      if (token.is('|') && line_.fields == 0 && !std::exchange(bordered_, true)) return;
      if (line_.fields == 0 && depth_ == 0) {
        if (token.is_field() || last_ != Kind::quoted) ++line_.margin;
      } else if ((gap_ != '\0' || line_.fields == 0 || token.is_field()) && !empty_field_) {
        empty_field_ = token.place;  // It is no fault until a field follows.
      }
      gap_ = token.is_field() ? '\0' : token.text[0];
    } else if (token.is_field()) {
      add_field(token);
      if (line_.fields == 1) line_.start = end;
      line_.end_column = end.place.column;
    } else {
      add_bracket(token);
    }
    if (last_ != Kind::close || token.opens()) last_ = token.kind;
  }

  /// After a cell in a long line, the plain cells that follow need none of `add`'s checks.
  void add_plain_cells(Lexer& lexer, CellWatch& watch) {
    if (line_.fields < sample_size) return;
    for (Token token; lexer.next_plain_cell(line_.separator, token); ++line_.fields) {
      line_.row.add_cell(token);
      watch.pass_over_cells(1, token.place);
      line_.labels += line_.separator == ' ' ? 0 : 1;
      line_.end_column = lexer.position().place.column;
    }
  }

  /// Gives the line its kind. False if it holds nothing but signs, as "|---|---|" does.
  bool finish(Place end) {
    // A lone "-" is a missing cell, except in Markdown's "|-|-|".
    const auto is_sign = [&](const Field& field) {
      return (field.text.size() >= 2 || bordered_) && is_rule(field.text);
    };
    if (line_.row.size() == 0 && std::all_of(line_.sample.begin(), line_.sample.end(), is_sign))
      return false;
    line_.labels = line_.labels > 0 ? line_.labels + 1 : line_.fields;
    if (line_.separator == '\t') line_.margin += first_.tabs_before;
    if (line_.is_named && line_.fields == 1)
      fail({line_.place, "expected a row, found one cell with a name"});
    if (depth_ > 0) fail({end, "this row's bracket is never closed"});
    if (line_.in_list)
      fail({line_.place,
            "these cells are in a bracket, but not in rows; write them as in [[0,1],[1,0]]"});
    if (line_.fields == 1 && is_run(line_.sample[0].text))
      line_.row.add_run(line_.sample[0].text, first_.offset);
    const bool is_row = line_.row.size() >= line_.fields && !line_.fault;
    line_.kind = is_row ? Line::Kind::row : Line::Kind::other;
    return true;
  }

 private:
  void add_field(const Token& token) {
    // Outside brackets, "x(1)" is more likely a label.
    const bool is_cell = token.cell && (token.kind != Kind::named_cell || depth_ > 0);
    if (last_ == Kind::close) fail({token.place, "expected the row to end at its closing bracket"});
    if (line_.fields == 0) {
      first_ = token;
      line_.place = token.place;
    } else {
      check_gap(token);
    }
    if (empty_field_) fail(bad_cell(*std::exchange(empty_field_, {}), ""));

    if (!is_cell && line_.fields > 0 && !line_.fault) fail(bad_cell(token.place, token.text));
    if (is_cell) line_.row.add_cell(token);
    if (line_.fields++ < sample_size) {
      line_.sample.push_back({std::string(token.text), is_cell,
                              token.kind == Kind::quoted || token.kind == Kind::tag});
    }
    gap_ = '\0';
  }

  void check_gap(const Token& token) {
    if (gap_ == '\0' && token.tabs_before > 1 && !empty_field_) empty_field_ = token.place;
    if (gap_ == '\0') gap_ = token.tabs_before > 0 ? '\t' : ' ';
    if (gap_ != ' ') ++line_.labels;
    if (line_.separator == '\0') line_.separator = gap_;
    // Spaces and tabs may be mixed.
    if (std::max(gap_, ' ') != std::max(line_.separator, ' ') && !line_.fault) {
      fail(error_at(token.place, "this row separates its cells by both {:?} and {:?}; use one",
                    std::string(1, line_.separator), std::string(1, gap_)));
    }
  }

  /// A row may stand in brackets, with a name or a type before them: "array([0, 1])".
  void add_bracket(const Token& token) {
    const bool follows_name =
        token.kind == Kind::open && !token.is('(') && line_.row.size() == 0 &&
        ((last_ == Kind::call && line_.fields == 1) || (last_ == Kind::tag && line_.fields <= 3));
    if (follows_name && !has_key_sign(line_.joined())) {
      line_ = {};
      line_.is_named = true;
    } else if ((token.opens() ? line_.fields > 0 || depth_ > 0 : depth_ == 0) && !line_.fault) {
      fail(bad_cell(token.place, token.text));
    }
    depth_ += token.opens() ? 1 : -1;
  }

  void fail(const InputError& error) {
    if (!line_.fault) line_.fault = error;
  }

  Line& line_;
  Token first_;            // Its text does not last.
  Kind last_ = Kind::end;  // A closing bracket stays here until another opens.
  char gap_ = '\0';        // The separator since the last field.
  std::optional<Place> empty_field_;
  std::int64_t depth_ = 0;
  bool bordered_ = false;
};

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

/// False for a line of nothing but signs.
bool LineReader::read(Line& line) {
  line.in_list = literals_.in_list();
  LineBuilder builder(line);
  Lexer::Position start;
  Token token;
  do {
    start = lexer_.mark();
    token = lexer_.next(builder.decimal_comma());
  } while (token.kind == Kind::line_end);
  unread_.add(lexer_.take_skipped_cells());
  std::string opening;
  for (; token.kind < Kind::line_end && !literals_.starts_board(token);
       token = lexer_.next(builder.decimal_comma())) {
    if (!first_text_ && opening.size() < 32) {
      if (token.is_field() && !opening.empty() && is_alphanumeric(opening.back())) opening += ' ';
      opening += token.text;
    }
    builder.add(token, lexer_.position());
    watch_nesting(token);
    if (token.cell) {
      watch_.pass_over_cells(1, token.place);
      builder.add_plain_cells(lexer_, watch_);
    } else if (token.kind < Kind::tag) {
      watch_.pass_over(token.text, token.place);
    }
  }
  line.cells = watch_.take();
  if (!token.opens() && builder.finish(token.place)) {
    if (!first_text_) first_text_ = {line.place, "only " + excerpt(opening)};
    if (line.is_row()) line.start = start;
    // In "Case # 1: [[0,1],[1,0]]", no comment was meant.
    if (has_words(line) && !line.is_row()) line.cells.add(lexer_.take_skipped_cells());
    // A line of nothing but cells is a row, even if it is only "01".
    if (line.is_row() && line.row.size() > 1)
      line.cells = {line.place, line.row.size(), line.row.size()};
    return true;
  }
  line.place = token.place;
  if (token.opens()) {
    line.kind = Line::Kind::literal;
    watch_.interrupt();
    shape_ = {};
  }
  return token.kind != Kind::line_end;
}

}  // namespace chessboard::text
