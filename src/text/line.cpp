#include "text/line.hpp"

#include <algorithm>
#include <functional>

namespace chessboard::text {
namespace {

std::size_t count_fields(const Line& line, bool Field::*property) {
  return static_cast<std::size_t>(
      std::count_if(line.sample.begin(), line.sample.end(), std::mem_fn(property)));
}

bool has_words(const Line& line) {
  return std::any_of(line.sample.begin(), line.sample.end(),
                     [](const Field& field) { return !is_value(field.text); });
}

bool is_numbered(const Line& line) {
  std::uint64_t next = line.count();
  return next <= 1 && std::all_of(line.sample.begin(), line.sample.end(), [&](const Field& field) {
           return parse_count(field.text) == next++;
         });
}

}  // namespace

std::string Line::joined(std::string_view gap) const {
  std::string text;
  for (const Field& field : sample) text.append(text.empty() ? "" : gap).append(field.text);
  return text;
}

InputError Line::why_no_row() const {
  const Field& first = sample[0];
  if (fault && (first.is_cell || (row.size() > 0 && fields == 1))) return *fault;
  if (fields > 1) return bad_cell(place, first.text);
  return bad_run({place.line, place.column + (first.is_quoted ? 1 : 0)}, first.text);
}

bool is_numbered_header(const Line& line) { return line.fields >= 3 && is_numbered(line); }

Line::Kind classify(const Line& line) {
  const bool is_data =
      !has_words(line) || 2 * count_fields(line, &Field::is_cell) > line.sample.size();
  return is_data && !is_numbered_header(line) ? Line::Kind::data : Line::Kind::text;
}

bool may_be_damaged_row(const Line& line, std::size_t columns) {
  if (columns > 1 && line.cells.longest == columns) return true;
  const std::string text = line.joined();
  const auto digits = static_cast<std::size_t>(
      std::count_if(text.begin(), text.end(), [](char c) { return c == '0' || c == '1'; }));
  // "Example 1" has the shape of a row of two, but it starts as a sentence does.
  const std::string& first = line.sample[0].text;
  const bool is_prose =
      first.size() >= 4 && !is_value(first) && line.separator == ' ' && digits > 0;
  if (line.fields == columns && line.row.size() > 0 && !is_prose) return true;
  return columns > 1 && line.fields == line.sample.size() && text.size() + 1 >= columns &&
         text.size() <= columns + 1 && 2 * digits >= text.size();
}

bool implies_index(const Line& header, const Line& row) {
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
  return header.empty_first || as_pandas_prints || as_r_writes;
}

}  // namespace chessboard::text
