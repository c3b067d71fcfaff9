#include "text/line_reader.hpp"

#include <fmt/format.h>

#include <utility>

#include "stream/limits.hpp"

namespace chessboard::text {
namespace {

using Kind = Token::Kind;

}  // namespace

const TextLine& LineReader::peek(std::size_t distance) {
  while (pending_.size() <= distance) {
    if (!pending_.empty() && pending_.back().kind != TextLine::Kind::fields) return pending_.back();
    pending_.push_back(read());
  }
  return pending_[distance];
}

TextLine LineReader::take() {
  if (pending_.empty()) return read();
  TextLine line = std::move(pending_.front());
  pending_.pop_front();
  return line;
}

void LineReader::require_closed_brackets(Place end) const {
  for (const OpenBracket& bracket : brackets_) {
    if (bracket.holds_board || bracket.opener != '(')
      throw cut_short(end, bracket.opener, bracket.place);
  }
}

TextLine LineReader::read() {
  for (;;) {
    TextLine line;
    line.start = lexer_.mark();
    LineBuilder builder(line);
    line.in_list = !brackets_.empty() && brackets_.back().opener != '(';
    const OpenBracket list = line.in_list ? brackets_.back() : OpenBracket{};

    const Token token = read_tokens(line, builder);
    if (line.kind == TextLine::Kind::literal) return line;
    builder.finish();
    line.has_line_end = token.kind == Kind::line_end;
    if (line.kind == TextLine::Kind::fields) {
      if (line.in_list && !line.fault()) {
        line.other_fault =
            InputError(list.place, "the cells in this bracket are not parted into rows");
      }
      return line;
    }
    if (token.kind == Kind::end) {
      line.kind = TextLine::Kind::end;
      line.place = token.place;
      return line;
    }
  }
}

/// Returns the token that ends the line, unless a literal starts first.
Token LineReader::read_tokens(TextLine& line, LineBuilder& builder) {
  for (;;) {
    Token token = lexer_.next(builder.decimal_comma());
    if (token.kind == Kind::line_end || token.kind == Kind::end) return token;
    if (loose_rows_.completes_pair(token, brackets_.size())) line.loose_row = token.place;
    if (token.is_field()) {
      builder.add_field(token, lexer_.position().place.column);
    } else if (token.kind == Kind::separator) {
      builder.add_separator(token);
    } else if (token.kind == Kind::close) {
      builder.add_bracket(token);
      if (!close(token) && !token.is(')')) line.closes_unopened_bracket = true;
    } else {
      // Looking ahead ends the life of the token's text.
      const char opener = token.text[0];
      token.text = {&opener, 1};
      if (const auto literal =
              token.kind == Kind::open ? literal_at(lexer_, token) : std::nullopt) {
        for (OpenBracket& bracket : brackets_) bracket.holds_board = true;
        loose_rows_.note_literal();
        line.kind = TextLine::Kind::literal;
        line.literal = *literal;
        line.place = literal->place;
        return {};
      }
      builder.add_bracket(token);
      open(token);
    }
  }
}

void LineReader::open(const Token& token) {
  if (brackets_.size() == max_nesting) {
    throw InputError(token.place, fmt::format("brackets nest at most {} deep", max_nesting));
  }
  brackets_.push_back({.opener = token.text[0], .place = token.place});
}

/// Returns whether `token` closes the innermost bracket.
bool LineReader::close(const Token& token) {
  if (brackets_.empty() || !token.is(closer_of(brackets_.back().opener))) return false;
  brackets_.pop_back();
  return true;
}

}  // namespace chessboard::text
