#include "text/line_builder.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "text/cell.hpp"

namespace chessboard::text {
namespace {

using Kind = Token::Kind;
constexpr auto npos = std::string_view::npos;

}  // namespace

Lexer::DecimalComma LineBuilder::decimal_comma() const {
  if (gap_ == ';' || separator_ == ';') return Lexer::DecimalComma::always;
  return line_.fields == 0 ? Lexer::DecimalComma::before_semicolon : Lexer::DecimalComma::never;
}

void LineBuilder::add_separator(const Token& token) {
  const bool is_border = token.is('|') && line_.fields == 0 && !bordered_;
  bordered_ = bordered_ || is_border;
  if (is_border) return;
  if (gap_ != '\0' || line_.fields == 0) add_empty_field(token.place);
  gap_ = token.text[0];
}

/// One pair of brackets may stand around a row, as when a program prints a row at a time.
void LineBuilder::add_bracket(const Token& token) {
  if (token.kind == Kind::open && line_.fields == 0 && !opened_at_) {
    opened_at_ = token.place;
    closer_ = closer_of(token.text[0]);
  } else if (opened_at_ && !closed_ && token.is(closer_)) {
    closed_ = true;
  } else {
    fault(bad_cell(token.place, token.text));
  }
}

void LineBuilder::add_field(const Token& token, std::uint64_t end_column) {
  if (token.text.empty()) {
    add_empty_field(token.place);
    gap_ = '\0';
    return;
  }
  if (line_.fields == 0) {
    line_.place = token.place;
    line_.empty_corner = empty_field_.has_value();
    if (empty_field_) fault(bad_cell(*empty_field_, ""));
    tab_first_ = token.tabs_before == 1;
  } else {
    check_gap(token);
  }
  if (closed_) fault({token.place, "expected the row to end at its closing bracket"});
  count(token);
  add_cells(token);
  line_.end_column = end_column;
  ++line_.fields;
  gap_ = '\0';
  empty_field_.reset();
}

void LineBuilder::finish() {
  if (only_rules_) return;
  line_.kind = TextLine::Kind::fields;
  if (line_.fields == 1 && line_.row.size() == 0) {
    line_.first_field_fault =
        bad_run({line_.place.line, line_.place.column + line_.quoted}, first_field_);
  }
  line_.labels = 1 + (separator_count_ > 0 ? separator_count_ : line_.fields - 1);
  line_.empty_corner = line_.empty_corner || (tab_first_ && separator_ == '\t');
  if (opened_at_ && !closed_) fault({*opened_at_, "this row's bracket is never closed"});
  if (decimal_comma_fault_ && separator_ != ';') fault(*decimal_comma_fault_);
}

void LineBuilder::fault(const InputError& error) {
  if (!line_.other_fault) line_.other_fault = error;
}

/// Empty fields at the end of a line are harmless, so this is no fault until a field follows.
void LineBuilder::add_empty_field(Place place) {
  if (!empty_field_) empty_field_ = place;
}

void LineBuilder::check_gap(const Token& token) {
  if (gap_ == '\0' && token.tabs_before > 1) add_empty_field(token.place);
  if (empty_field_) fault(bad_cell(*empty_field_, ""));
  if (gap_ == '\0') gap_ = token.tabs_before > 0 ? '\t' : ' ';
  if (gap_ != ' ') ++separator_count_;
  if (line_.fields == 1) {
    separator_ = gap_;
    line_.starts_as_prose = long_first_word_ && gap_ == ' ';
    // Only a row's sole field can be a run. This one is a label, or a number such as ten.
    if (line_.row.size() > 1) line_.row.clear();
    if (line_.row.size() == 0) line_.row.add_placeholder(token.place);
    if (!first_field_.empty()) line_.first_field_fault = bad_cell(line_.place, first_field_);
  }
  const auto is_blank = [](char gap) { return gap == ' ' || gap == '\t'; };
  if (gap_ != separator_ && !(is_blank(gap_) && is_blank(separator_))) {
    fault({token.place, fmt::format("this row parts its cells by both {:?} and {:?}; use one",
                                    std::string(1, separator_), std::string(1, gap_))});
  }
}

void LineBuilder::count(const Token& token) {
  const std::string_view text = token.text;
  // A lone "-" is a missing cell, except in Markdown's "|-|-|".
  only_rules_ =
      only_rules_ && (text.size() >= 2 || bordered_) && text.find_first_not_of("-=+:_~`") == npos;
  line_.quoted += token.kind == Kind::quoted ? 1 : 0;
  line_.characters += text.size();
  line_.binary_digits += static_cast<std::size_t>(
      std::count_if(text.begin(), text.end(), [](char c) { return c == '0' || c == '1'; }));
  if (line_.fields >= line_.counts.size() && !line_.numbered) return;
  const auto number = parse_count(text);
  if (line_.fields < line_.counts.size()) line_.counts.at(line_.fields) = number.value_or(0);
  line_.numbered =
      line_.numbered && line_.counts[0] <= 1 && number == line_.counts[0] + line_.fields;
}

void LineBuilder::add_cells(const Token& token) {
  if (const auto cell = parse_cell(token.text)) {
    ++line_.cells;
    line_.longest_stretch = std::max(line_.longest_stretch, ++stretch_);
    line_.row.add_cell(token, *cell);
    if (!decimal_comma_fault_ && token.text.find(',') != npos) {
      decimal_comma_fault_ = bad_cell(token.place, token.text);
    }
    return;
  }
  stretch_ = 0;
  // A run may follow a name, as in "board=0110". Two digits are more likely a number.
  const std::string_view value = token.text.substr(token.text.find_last_of(":=") + 1);
  if (value.size() > 2 && is_run(value))
    line_.longest_stretch = std::max(line_.longest_stretch, value.size());
  const bool is_word = !is_value(token.text);
  line_.words += is_word ? 1 : 0;
  if (line_.fields > 0) {
    if (!line_.other_fault) fault(bad_cell(token.place, token.text));
    line_.row.add_placeholder(token.place);
    return;
  }
  long_first_word_ = is_word && token.text.size() >= 4;
  first_field_ = token.text;
  if (is_run(token.text)) line_.row.add_run(token);
}

}  // namespace chessboard::text
