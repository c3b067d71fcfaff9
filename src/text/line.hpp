// One line of text outside any board's brackets, and what it can be.
#pragma once

#include <algorithm>
#include <functional>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "text/row.hpp"

namespace chessboard::text {

struct Field {
  std::string text;
  bool is_cell = false;
  bool is_quoted = false;  ///< Or in brackets, as R's labels are.
};

struct Line {
  /// A `literal` stops just after the bracket that starts a board.
  enum class Kind { row, other, literal, end };

  Kind kind = Kind::end;
  Place place;                ///< Of the first field.
  Lexer::Position start;      ///< Of its text, after any label.
  std::vector<Field> sample;  ///< A line may be too long to keep. Its first fields say enough.
  std::size_t fields = 0;
  std::size_t labels = 0;  ///< The fields, counted as if a label could hold spaces.
  char separator = '\0';
  std::size_t margin = 0;           ///< The empty fields before the first.
  bool in_list = false;             ///< It starts inside a "[" or "{".
  bool is_named = false;            ///< A name stands before its bracket: "array([0, 1])".
  bool ends_with_gap = false;       ///< On one line of rows: a "/" or a comma follows it.
  std::uint64_t end_column = 0;     ///< Where the last field ends.
  Row row;                          ///< Its cells.
  std::optional<InputError> fault;  ///< What makes it no row, its first field aside.
  UnreadCells cells;                ///< What passing over it would lose.

  [[nodiscard]] bool is_row() const { return kind == Kind::row; }
  [[nodiscard]] bool has_fields() const { return kind < Kind::literal; }
  /// Field `index` as a count, or 0.
  [[nodiscard]] std::uint64_t count(std::size_t index = 0) const {
    return index < sample.size() ? parse_count(sample[index].text).value_or(0) : 0;
  }
  /// The sample's fields, with `gap` between them.
  [[nodiscard]] std::string joined(std::string_view gap = "") const {
    std::string text;
    for (const Field& field : sample) text.append(text.empty() ? "" : gap).append(field.text);
    return text;
  }
  /// Why a line before the end is no row.
  [[nodiscard]] InputError why_no_row() const {
    if (kind == Kind::literal)
      return {place, "a board in brackets follows a table; write all boards in the same form"};
    const Field& first = sample[0];
    if (fault && (first.is_cell || (row.size() > 0 && fields == 1))) return *fault;
    if (fields > 1) return bad_cell(place, first.text);
    return bad_run({place.line, place.column + (first.is_quoted ? 1 : 0)}, first.text);
  }
};

inline std::size_t count_fields(const Line& line, bool Field::*property) {
  return static_cast<std::size_t>(
      std::count_if(line.sample.begin(), line.sample.end(), std::mem_fn(property)));
}

inline bool has_words(const Line& line) {
  return std::any_of(line.sample.begin(), line.sample.end(),
                     [](const Field& field) { return !is_value(field.text); });
}

/// Whether the fields from `first` on count up from 0 or 1.
inline bool is_numbered(const Line& line, std::ptrdiff_t first = 0) {
  std::uint64_t next = line.count(static_cast<std::size_t>(first));
  return next <= 1 &&
         std::all_of(line.sample.begin() + first, line.sample.end(),
                     [&](const Field& field) { return parse_count(field.text) == next++; });
}

/// Three or more column numbers: 0, 1, 2... or 1, 2, 3... Fewer would be cells.
inline bool is_numbered_header(const Line& line) { return line.fields >= 3 && is_numbered(line); }

/// Whether `line` is no row, but has numbers or mostly cells, unlike a title or a header.
inline bool is_data(const Line& line) {
  return line.kind == Line::Kind::other && !is_numbered_header(line) &&
         (!has_words(line) || 2 * count_fields(line, &Field::is_cell) > line.sample.size());
}

/// Whether `line`, just above rows of `columns` cells, may be one of them with a fault.
inline bool may_be_damaged_row(const Line& line, std::size_t columns) {
  if (columns > 1 && line.cells.longest == columns) return true;
  const std::string text = line.joined();
  const auto digits = static_cast<std::size_t>(
      std::count_if(text.begin(), text.end(), [](char c) { return c == '0' || c == '1'; }));
  // Letters may stand for its digits, as in "O l l O". A header's names would differ.
  const bool is_misspelt = text.find_first_not_of("01OoIl") == std::string::npos ||
                           (columns > 2 && std::set(text.begin(), text.end()).size() <= 2);
  if (columns > 1 && text.size() == columns && is_misspelt) return true;
  // "Example 1" has the shape of a row of two, but it starts as a sentence does.
  const std::string& first = line.sample[0].text;
  const bool is_prose =
      first.size() >= 4 && !is_value(first) && line.separator == ' ' && digits > 0;
  if (line.fields == columns && line.row.size() > 0 && !is_prose) return true;
  return columns > 1 && line.fields == line.sample.size() && text.size() + 1 >= columns &&
         text.size() <= columns + 1 && 2 * digits >= text.size();
}

/// Whether `line`, below a table whose first row is `top`, is words, and no damaged row or totals.
inline bool is_remark(const Line& line, const Line& top) {
  const std::size_t columns = top.row.size();
  if (line.kind != Line::Kind::other || line.row.size() == columns) return false;
  const auto words = std::count_if(line.sample.begin(), line.sample.end(), [](const Field& field) {
    return !is_value(field.text) && std::none_of(field.text.begin(), field.text.end(), is_digit);
  });
  const bool has_table_shape =
      (line.fields == top.fields && line.row.size() > 0) ||
      (line.separator == top.separator && top.separator > ' ' && line.labels >= columns);
  return 2 * words >= std::ssize(line.sample) && !has_table_shape &&
         !may_be_damaged_row(line, columns);
}

/// Whether the only cells in `line` are those of a score, as in "101 / 110 testcases passed".
inline bool is_score(const Line& line) {
  return line.fields > 3 && line.sample[1].text == "/" && parse_count(line.sample[0].text) &&
         line.count(0) <= line.count(2) && line.separator == ' ' && has_words(line) &&
         line.cells.cells <= line.sample[0].text.size() + line.sample[2].text.size();
}

/// Whether `header` leaves room for an index column in `row`, the line below it.
inline bool implies_index(const Line& header, const Line& row) {
  if (!row.has_fields() || row.fields != header.labels + 1) return false;
  const std::size_t cells = count_fields(header, &Field::is_cell);
  if (cells == header.sample.size()) {
    // As cells, "0 1" or "0" would be a row with a gap, so both must count from 0.
    if (!is_numbered(header) || header.count() != 0 || row.count() != 0) return false;
  } else if (!has_words(header) && !is_numbered(header) && (header.fields < 3 || cells > 2)) {
    return false;
  }
  const bool as_pandas_prints =
      header.place.column > row.place.column && header.end_column == row.end_column;
  const bool as_r_writes = count_fields(header, &Field::is_quoted) == header.sample.size() &&
                           count_fields(row, &Field::is_quoted) == 1;
  return header.margin > row.margin || as_pandas_prints || as_r_writes;
}

/// Whether `header` names the corner and the columns of `row`, which starts with a name.
inline bool names_columns_of(const Line& header, const Line& row) {
  return row.has_fields() && !is_value(row.sample[0].text) && row.fields == header.labels &&
         header.fault && !is_value(header.sample[0].text) &&
         (count_fields(header, &Field::is_cell) == 0 || is_numbered(header, 1));
}

}  // namespace chessboard::text
