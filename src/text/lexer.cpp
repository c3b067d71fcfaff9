#include "text/lexer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "stream/limits.hpp"

namespace chessboard::text {
namespace {

using Kind = Token::Kind;

constexpr bool is_line_end(int byte) { return byte == '\n' || byte == '\r'; }
constexpr bool is_digit(int byte) { return byte >= '0' && byte <= '9'; }
constexpr bool is_alphanumeric(int byte) {
  return is_digit(byte) || ((byte | 0x20) >= 'a' && (byte | 0x20) <= 'z');
}
constexpr bool is_quote(int byte) { return byte == '"' || byte == '\''; }
constexpr bool is_continuation(int byte) { return (byte & 0xC0) == 0x80; }

constexpr bool is_space(int byte) {
  return byte == ' ' || byte == '\t' || byte == '\f' || byte == '\v';
}

/// The kind of token that starts with `byte`, quotes aside.
constexpr Kind kind_of(int byte) {
  switch (byte) {
    case ',':
    case ';':
    case '|': return Kind::separator;
    case '[':
    case '{':
    case '(': return Kind::open;
    case ']':
    case '}':
    case ')': return Kind::close;
    case '\n':
    case '\r': return Kind::line_end;
    case Source::end: return Kind::end;
    default: return Kind::word;
  }
}

std::size_t count_characters(std::string_view text) {
  return static_cast<std::size_t>(
      std::count_if(text.begin(), text.end(), [](char byte) { return !is_continuation(byte); }));
}

InputError overlong(Place place) {
  return {place, fmt::format("more than {} characters without a break; a board has at most {} "
                             "cells a side",
                             max_side, max_side)};
}

}  // namespace

Token Lexer::next(DecimalComma decimal_comma) {
  const std::uint64_t start = source_.offset();
  Token token;
  token.tabs_before = skip_spaces_and_comments();
  token.place = place_;
  token.offset = source_.offset();
  const bool touches_name = std::exchange(after_name_, false) && token.offset == start;
  const int byte = source_.peek();
  token.kind = kind_of(byte);

  if (token.kind == Kind::end) return token;
  if (token.kind == Kind::line_end) {
    token.text = "\n";
    skip_character();
  } else if (token.kind != Kind::word) {
    if (byte == '(' && touches_name) token.kind = Kind::call;
    token.text = source_.ahead(1).substr(0, 1);
    jump(1, {place_.line, place_.column + 1});
  } else if (const std::size_t quoted = quoted_length(); quoted != 0) {
    token.kind = Kind::quoted;
    token.text = take(quoted).substr(1, quoted - 2);
    for (++token.offset; token.text.starts_with(' '); ++token.offset) token.text.remove_prefix(1);
    while (token.text.ends_with(' ')) token.text.remove_suffix(1);
  } else {
    std::size_t length = word_length(0);
    if (decimal_comma != DecimalComma::never && source_.peek(length) == ',' &&
        is_digit(source_.peek(length - 1)) && is_digit(source_.peek(length + 1))) {
      const std::size_t joined = word_length(length + 1);
      if (decimal_comma == DecimalComma::always || semicolon_parts_cells_at(joined))
        length = joined;
    }
    token.text = take(length);
    after_name_ = is_alphanumeric(token.text.back());
  }
  return token;
}

void Lexer::rewind(const Position& mark) {
  const auto text = source_.since(mark.offset);
  if (!text) {
    throw InputError(mark.place, fmt::format("no row ends within {} MiB of this bracket",
                                             max_lookahead_bytes >> 20));
  }
  source_.back_up(text->size());
  jump(0, mark.place);
}

/// Returns how many tabs it passed.
std::size_t Lexer::skip_spaces_and_comments() {
  std::size_t tabs = 0;
  for (;;) {
    const int byte = source_.peek();
    if (is_space(byte)) {
      tabs += byte == '\t' ? 1 : 0;
      source_.skip(1);
      ++place_.column;
    } else if (byte >= 0x80 && wide_space_length(0) != 0) {
      const bool is_byte_order_mark = byte == 0xEF;
      skip_character();
      if (is_byte_order_mark) --place_.column;
    } else if (byte == 'v' && at_text("vec![")) {
      take(4);  // Rust's name for a bracket.
    } else if ((byte != '#' && byte != '%' && byte != '/') || !skip_comment()) {
      return tabs;
    }
  }
}

bool Lexer::skip_comment() {
  const int first = source_.peek();
  const int second = source_.peek(1);
  if (first == '/' && second == '*') {
    const Place start = place_;
    take(2);
    while (source_.peek() != '*' || source_.peek(1) != '/') {
      if (source_.peek() == Source::end) throw InputError(start, "this comment is never closed");
      skip_character();
    }
    take(2);
    return true;
  }
  if (first == '/' && second != '/') return false;
  // "Case #1" may lead to a board, and a spreadsheet's "#N/A" is a damaged cell.
  if (first == '#' && (is_digit(second) || (second >= 'A' && second <= 'Z'))) return false;
  if (first == '#' && second == '#' && at_overflowed_cell()) return false;
  while (source_.peek() != Source::end && !is_line_end(source_.peek())) skip_character();
  return true;
}

/// Whether the hashes ahead are what a spreadsheet shows in too narrow a column.
bool Lexer::at_overflowed_cell() {
  std::size_t length = 0;
  while (length < max_side && source_.peek(length) == '#') ++length;
  const int after = source_.peek(length);
  const bool ends_line = is_line_end(after) || after == Source::end;
  return kind_of(after) == Kind::separator || after == '\t' || (ends_line && place_.column > 1);
}

bool Lexer::at_text(std::string_view text) {
  for (std::size_t k = 0; k < text.size(); ++k) {
    if (source_.peek(k) != text[k]) return false;
  }
  return true;
}

void Lexer::skip_character() {
  const int byte = source_.peek();
  if (is_line_end(byte)) {
    source_.skip(byte == '\r' && source_.peek(1) == '\n' ? 2 : 1);
    place_ = {place_.line + 1, 1};
  } else {
    source_.skip(character_length(0));
    ++place_.column;
  }
}

/// The bytes in the character `distance` ahead. Throws unless it is text.
std::size_t Lexer::character_length(std::size_t distance) {
  const int lead = source_.peek(distance);
  if ((lead >= ' ' && lead < 0x80) || is_space(lead)) return 1;

  const std::size_t length = lead >= 0xF0 ? 4 : 2 + (lead >= 0xE0 ? 1U : 0U);
  const int second = source_.peek(distance + 1);
  // Overlong forms, surrogates and code points past U+10FFFF show in the first two bytes.
  const bool is_barred = (lead == 0xE0 && second < 0xA0) || (lead == 0xED && second >= 0xA0) ||
                         (lead == 0xF0 && second < 0x90) || (lead == 0xF4 && second >= 0x90);
  bool valid = lead >= 0xC2 && lead <= 0xF4 && !is_barred;
  for (std::size_t k = 1; valid && k < length; ++k) {
    valid = is_continuation(source_.peek(distance + k));
  }
  if (valid) return length;
  const std::size_t before = count_characters(source_.ahead(distance).substr(0, distance));
  throw InputError(
      {place_.line, place_.column + before},
      fmt::format("byte 0x{:02X} is {}; save the board as plain UTF-8 text or as a PNG", lead,
                  lead < ' ' ? "a control character" : "not UTF-8 text"));
}

/// The bytes in the space beyond ASCII that stands `distance` ahead, or 0.
std::size_t Lexer::wide_space_length(std::size_t distance) {
  static constexpr std::array<std::string_view, 9> spaces = {
      "\u00A0", "\u2002", "\u2003", "\u2007", "\u2009", "\u200B", "\u202F", "\u3000", "\uFEFF"};
  const std::size_t length = character_length(distance);
  const std::string_view character = source_.ahead(distance + length).substr(distance, length);
  return std::find(spaces.begin(), spaces.end(), character) != spaces.end() ? length : 0;
}

/// The bytes in the string that starts here, with its quotes, or 0.
std::size_t Lexer::quoted_length() {
  const int quote = source_.peek();
  if (!is_quote(quote)) return 0;
  for (std::size_t length = 1; length <= max_side + 1; length += character_length(length)) {
    const int byte = source_.peek(length);
    if (byte == quote) return length + 1;
    // Quotes never hide a board, as in {"input": "[[0,1],[1,0]]"}.
    if (byte == Source::end || is_line_end(byte) || byte == '[' || byte == '{') return 0;
  }
  throw overlong(place_);
}

/// How far ahead the word ends, given that it lasts at least until `from`.
std::size_t Lexer::word_length(std::size_t from) {
  for (std::size_t length = from; length <= max_side;) {
    const int byte = source_.peek(length);
    if (is_alphanumeric(byte)) {
      ++length;
    } else if (kind_of(byte) != Kind::word || is_space(byte) ||
               (byte >= 0x80 && wide_space_length(length) != 0)) {
      return length;
    } else if ((byte == ':' || byte == '=') && is_quote(source_.peek(length + 1))) {
      return length + 1;  // A string starts, as in {"name":"a # b"}.
    } else {
      length += character_length(length);
    }
  }
  throw overlong(place_);
}

/// A semicolon that ends its line, as in "1,0;", says nothing about the comma before it.
bool Lexer::semicolon_parts_cells_at(std::size_t distance) {
  const auto skip_spaces = [&] {
    while (distance < max_side && is_space(source_.peek(distance))) ++distance;
  };
  skip_spaces();
  if (source_.peek(distance++) != ';') return false;
  skip_spaces();
  return kind_of(source_.peek(distance)) == Kind::word;
}

std::string_view Lexer::take(std::size_t length) {
  const std::string_view text = source_.ahead(length).substr(0, length);
  source_.skip(length);
  place_.column += count_characters(text);
  return text;
}

}  // namespace chessboard::text
