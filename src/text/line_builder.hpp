#pragma once

#include <algorithm>

#include "text/line.hpp"

namespace chessboard::text {

/// A piece of a rule: "---", or characters from Unicode's block for drawing boxes.
inline bool is_rule(std::string_view text) {
  while (text.starts_with("\xE2\x94") || text.starts_with("\xE2\x95"))
    text.remove_prefix(std::min<std::size_t>(3, text.size()));
  return text.find_first_not_of("-=+:_~`") == std::string_view::npos;
}

/// Fills in a Line from its tokens, by the rules for one row of a table.
class LineBuilder {
 public:
  LineBuilder(Line& line, bool keeps_opening) : line_(line), keeps_opening_(keeps_opening) {}

  /// Its first words, for an error.
  [[nodiscard]] const std::string& opening() const { return opening_; }

  [[nodiscard]] Lexer::DecimalComma decimal_comma() const {
    if (gap_ == ';' || line_.separator == ';') return Lexer::DecimalComma::always;
    return line_.fields == 0 ? Lexer::DecimalComma::before_semicolon : Lexer::DecimalComma::never;
  }

  void add(const Token& token, const Lexer::Position& end) {
    if (keeps_opening_ && opening_.size() < sample_size) {
      if (token.is_field() && !opening_.empty() && is_alphanumeric(opening_.back()))
        opening_ += ' ';
      opening_ += token.text;
    }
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

  /// Gives the line its kind. False if it holds nothing but signs, as "|---|---|" does, or leads to
  /// a board.
  bool finish(const Token& last, const Lexer::Position& start) {
    if (last.opens()) return false;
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
    if (depth_ > 0) fail({last.place, "this row's bracket is never closed"});
    if (line_.in_list)
      fail({line_.place,
            "these cells are in a bracket, but not in rows; write them as in [[0,1],[1,0]]"});
    if (line_.fields == 1 && is_run(line_.sample[0].text))
      line_.row.add_run(line_.sample[0].text, first_.offset);
    const bool is_row = line_.row.size() >= line_.fields && !line_.fault;
    line_.kind = is_row ? Line::Kind::row : Line::Kind::other;
    if (is_row) line_.start = start;
    line_.ends_with_gap = last.is('/');
    return true;
  }

 private:
  using Kind = Token::Kind;
  static constexpr std::size_t sample_size = 32;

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
  bool keeps_opening_;
  std::string opening_;
  Token first_;            // Its text does not last.
  Kind last_ = Kind::end;  // A closing bracket stays here until another opens.
  char gap_ = '\0';        // The separator since the last field.
  std::optional<Place> empty_field_;
  std::int64_t depth_ = 0;
  bool bordered_ = false;
};

}  // namespace chessboard::text
