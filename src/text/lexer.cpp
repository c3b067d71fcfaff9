#include "text/lexer.hpp"

#include <algorithm>

#include "format/prose.hpp"
#include "format/utf8.hpp"

namespace chessboard::text {
namespace {

using Kind = Token::Kind;

constexpr bool is_quote(int plain) { return plain == '"' || plain == '\''; }
constexpr bool is_space(int plain) { return plain == ' ' || plain == '\t'; }

/// The kind of token that a character starts, quotes and names aside.
constexpr Kind kind_of(int plain) {
  if (plain == ',' || plain == ';' || plain == '|') return Kind::separator;
  if (plain == '[' || plain == '{' || plain == '(') return Kind::open;
  if (plain == ']' || plain == '}' || plain == ')') return Kind::close;
  if (plain == '\n') return Kind::line_end;
  return plain == Source::end ? Kind::end : Kind::word;
}

InputError too_long(Place place) {
  return error_at(place,
                  "more than {0} characters without a break; boards on one line take at most "
                  "{0} bytes, and a board has at most {0} cells a side",
                  max_side);
}

}  // namespace

/// The character that starts `distance` bytes ahead. Every line end is '\n'.
inline Lexer::Symbol Lexer::symbol(std::size_t distance) {
  const int lead = source_.peek(distance);
  const bool is_plain = (lead >= ' ' && lead < 0x80 && lead != '\\') || lead == '\n' ||
                        lead == '\t' || lead == Source::end;
  return is_plain ? Symbol{lead, 1} : rare_symbol(distance, lead);
}

Lexer::Symbol Lexer::rare_symbol(std::size_t distance, int lead) {
  const int next = source_.peek(distance + 1);
  if (lead == '\r') return {'\n', next == '\n' ? 2U : 1U};
  if (lead == '\\') {
    const auto escaped = std::string_view("[]{}()\"'").find(static_cast<char>(next));
    return escaped == std::string_view::npos ? Symbol{lead, 1} : Symbol{next, 2};
  }
  const auto character = format::first_character(source_.ahead(distance + 4).substr(distance));
  for (const auto& [plain, others] : other_spellings) {
    if (!character.empty() && format::mentions(others, {character}))
      return {plain, character.size()};
  }
  if (lead >= ' ') return {lead, 1};
  take(distance);
  throw error_at(place_, "byte 0x{:02X} is a control character; expected plain text in UTF-8",
                 lead);
}

inline std::string_view Lexer::take(std::size_t length) {
  const std::string_view text(source_.ahead(length).data(), length);
  source_.skip(length);
  place_.column += count_characters(text);
  return text;
}

/// The distance of the first byte, from `distance` on, that fails `test`.
inline std::size_t Lexer::past(std::size_t distance, bool (*test)(int)) {
  while (distance <= max_side && test(source_.peek(distance))) ++distance;
  return distance;
}

Token Lexer::next(DecimalComma decimal_comma) {
  Token token;
  if (!is_alphanumeric(source_.peek())) token.tabs_before = skip_spaces_and_comments();
  token.place = place_;
  token.offset = source_.offset();
  const Symbol first = symbol(0);
  token.kind = kind_of(first.plain);
  const bool follows_name = token.offset == name_end_;
  const bool follows_close = std::exchange(after_close_, token.kind == Kind::close);
  const bool ends_row =
      first.plain == '/' || (follows_close && (first.plain == ',' || token.opens()));

  if (form_ == Form::one_line && ends_row) {
    take(token.opens() ? 0 : first.bytes);
    token.kind = Kind::line_end;
    token.text = "/";
  } else if (token.kind == Kind::word) {
    if (!is_quote(first.plain) || !read_quoted(token, decimal_comma))
      read_word(token, decimal_comma);
  } else if (const std::size_t tag = first.plain == '[' ? tag_length(follows_name) : 0; tag > 0) {
    token.kind = Kind::tag;
    token.text = take(tag);
  } else if (token.kind != Kind::end) {
    if (follows_name && (first.plain == '(' || first.plain == '[')) token.kind = Kind::call;
    // Unlike the source's window, this text lasts.
    constexpr std::string_view signs = "[](){},;|\n";
    token.text = {&*std::find(signs.begin(), signs.end(), first.plain), 1};
    take(first.bytes);
    if (token.kind == Kind::line_end) place_ = {place_.line + 1, 1};
  }
  return token;
}

bool Lexer::next_plain_cell(char separator, Token& token) {
  if (source_.peek() != separator) return false;
  const std::size_t end = past(1, is_alphanumeric);
  if (source_.peek(end) != separator) return false;
  token.text = source_.ahead(end).substr(1, end - 1);
  token.cell = parse_cell(token.text);
  token.place = {place_.line, place_.column + 1};
  token.offset = source_.offset() + 1;
  if (token.cell) jump(end, {place_.line, place_.column + end});
  return token.cell.has_value();
}

void Lexer::rewind(const Position& mark) {
  const auto text = source_.since(mark.offset);
  constexpr std::size_t mib = max_lookahead_bytes >> 20;
  if (!text) throw error_at(mark.place, "no row ends within {} MiB of this bracket", mib);
  source_.back_up(text->size());
  jump(0, mark.place);
}

void Lexer::skip_lines_until(std::initializer_list<std::string_view> stops) {
  while (source_.peek() != Source::end) {
    const std::size_t length =
        past(0, [](int byte) { return byte != '\n' && byte != Source::end; });
    std::string line(source_.ahead(length).substr(0, length));
    std::erase_if(line, [](char byte) { return is_space(byte) || byte == '\r'; });
    if (std::count(stops.begin(), stops.end(), format::lower_case(line)) > 0) return;
    const Place place = place_;
    watch_skipped(take(length), place);
    if (source_.peek() == '\n') jump(1, {place_.line + 1, 1});
    mark();
  }
}

void Lexer::watch_skipped(std::string_view text, Place place) {
  if (source_.offset() <= skipped_end_.offset) return;  // Seen before a `rewind`.
  if (place.line > skipped_end_.place.line + 1) skipped_.interrupt();
  skipped_.pass_over(text, place);
  skipped_end_ = position();
}

/// Returns how many tabs it passed.
inline std::size_t Lexer::skip_spaces_and_comments() {
  for (std::size_t tabs = 0;;) {
    const auto [plain, bytes] = symbol(0);
    if (is_space(plain)) {
      tabs += plain == '\t' ? 1 : 0;
      if (take(bytes) == "\uFEFF") --place_.column;
    } else if ((plain == '#' || plain == '%' || plain == '/') && at_comment()) {
      skip_comment();
    } else if ((plain == '>' || plain == '.') && place_.column == 1 && at_prompt()) {
      take(3);
      prompts_until_ = place_.line + 1;
    } else {
      return tabs;
    }
  }
}

/// Anywhere but below a prompt, "..." stands for rows that were left out.
bool Lexer::at_prompt() {
  const std::string_view text = source_.ahead(3);
  return text.starts_with(">>>") || (text.starts_with("...") && place_.line <= prompts_until_);
}

bool Lexer::at_comment() {
  const int second = source_.peek(1);
  if (source_.peek() == '%') return true;
  if (source_.peek() == '/')
    return source_.offset() != name_end_ && (second == '/' || second == '*');
  // "Case #1" may lead to a board, and a spreadsheet shows "#N/A" or "###" for a damaged cell.
  if (second != '#') return !is_digit(second) && (second < 'A' || second > 'Z');
  const int after = symbol(past(0, [](int byte) { return byte == '#'; })).plain;
  const bool ends_row = (after == '\n' || after == Source::end) && place_.column > 1;
  return kind_of(after) != Kind::separator && after != '\t' && !ends_row;
}

void Lexer::skip_comment() {
  const Place start = place_;
  const bool is_block = source_.peek() == '/' && source_.peek(1) == '*';
  for (std::size_t length = is_block ? 2 : 1;;) {
    const auto [plain, bytes] = symbol(length);
    const bool closes = is_block && plain == '*' && source_.peek(length + 1) == '/';
    const bool ends_line = plain == '\n' || plain == Source::end;
    if (!closes && !ends_line && length < max_side) {
      length += bytes;
      continue;
    }
    const Place place = place_;
    watch_skipped(take(length + (closes ? 2 : 0)), place);
    if (closes || (ends_line && !is_block)) return;
    if (plain == Source::end) throw InputError(start, "this comment is never closed");
    if (plain == '\n') jump(bytes, {place_.line + 1, 1});
    length = 0;
  }
}

/// Reads the string that starts here, unless its quote is a mere character of a word.
bool Lexer::read_quoted(Token& token, DecimalComma decimal_comma) {
  const Symbol quote = symbol(0);
  // CSV doubles the quotes within a field: "[""01"",""10""]".
  const std::size_t doubled =
      source_.peek(quote.bytes) == quote.plain && is_digit(source_.peek(2)) ? 1 : 0;
  const std::size_t start = quote.bytes + doubled;
  std::size_t end = start;
  for (Symbol next = symbol(end); next.plain != quote.plain; next = symbol(end += next.bytes)) {
    // Quotes never hide a board, as in {"input": "[[0,1],[1,0]]"}.
    if (next.plain == Source::end || next.plain == '\n' || next.plain == '[' || next.plain == '{') {
      return false;
    }
    if (end >= start + max_side) throw too_long(place_);
  }
  const std::size_t closer = source_.peek(end + 1) == quote.plain ? doubled : 0;
  const bool may_hold_comma =
      decimal_comma == DecimalComma::always ||
      (decimal_comma != DecimalComma::never && source_.peek(end + 1) == ';');
  token.kind = Kind::quoted;
  token.text = take(end + symbol(end).bytes + closer).substr(start, end - start);
  const std::size_t indent = std::min(token.text.find_first_not_of(' '), token.text.size());
  token.text = token.text.substr(indent, token.text.find_last_not_of(' ') + 1 - indent);
  token.offset += start + indent;
  if (may_hold_comma || token.text.find(',') == std::string_view::npos)
    token.cell = parse_cell(token.text);
  return true;
}

void Lexer::read_word(Token& token, DecimalComma decimal_comma) {
  std::size_t length = word_length(0);
  const int last = source_.peek(length - 1);
  const int after = source_.peek(length);
  if (decimal_comma != DecimalComma::never && after == ',' && is_digit(last) &&
      is_digit(source_.peek(length + 1))) {
    const std::size_t joined = word_length(length + 1);
    const std::size_t gap = past(joined, is_space);
    // A semicolon that ends its line, as in "1,0;", says nothing about the comma before it.
    if (decimal_comma == DecimalComma::always ||
        (source_.peek(gap) == ';' &&
         kind_of(symbol(past(gap + 1, is_space)).plain) == Kind::word)) {
      length = joined;
    }
  } else if (after == '(' && is_alphanumeric(last)) {
    const std::size_t end = word_length(length + 1);
    if (source_.peek(end) == ')' &&
        parse_cell(without_name(source_.ahead(end + 1).substr(0, end + 1)))) {
      length = end + 1;
    }
  } else if (after == '[' && last == '!' && length > 1 && past(0, is_letter) == length - 1) {
    // A macro's name is part of its bracket: it can be no call, and no index.
    take(length + 1);
    token.kind = Kind::open;
    token.text = "[";
    return;
  }
  token.text = take(length);
  if (is_alphanumeric(token.text.back())) name_end_ = source_.offset();
  token.cell = parse_cell(token.text);
  if (token.cell) return;
  token.cell = parse_cell(without_name(token.text));
  if (token.cell) token.kind = Kind::named_cell;
}

/// How far ahead the word ends, given that it lasts at least until `from`.
std::size_t Lexer::word_length(std::size_t from) {
  for (std::size_t length = from; (length = past(length, is_alphanumeric)) <= max_side;) {
    const auto [plain, bytes] = symbol(length);
    if (kind_of(plain) != Kind::word || is_space(plain) ||
        (plain == '/' && form_ == Form::one_line))
      return length;
    length += bytes;
    // A string starts, as in {"name":"a # b"}.
    if ((plain == ':' || plain == '=') && is_quote(symbol(length).plain)) return length;
  }
  throw too_long(place_);
}

/// The bytes in the tag that starts here, or 0.
std::size_t Lexer::tag_length(bool follows_name) {
  std::size_t length = 0;
  while (source_.peek(length) == '[' && source_.peek(past(length + 1, is_digit)) == ']') {
    length = past(length + 1, is_digit) + 1;
  }
  if (length > 0) return follows_name || is_letter(source_.peek(length)) ? length : 0;

  // R labels a column "[,1]", and starts a row with "[1,]".
  const std::size_t comma = past(1, is_digit);
  if (source_.peek(comma) != ',') return 0;
  const std::size_t end = past(comma + 1, is_digit);
  if (source_.peek(end) != ']' || (comma == 1) == (end == comma + 1)) return 0;
  const int next = source_.peek(past(end + 1, is_space));
  return comma == 1 || is_alphanumeric(next) || is_quote(next) ? end + 1 : 0;
}

}  // namespace chessboard::text
