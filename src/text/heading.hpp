// What stands above a board: titles, a size line and a header.
#pragma once

#include "format/prose.hpp"
#include "text/line_reader.hpp"

namespace chessboard::text {

/// A size that the text claims. It may be false, so nothing is allocated by it.
struct SizeLine {
  std::uint64_t rows = 0;
  std::uint64_t columns = 0;
  Line line;
  std::string claim = fmt::format("the size line says {}x{}", rows, columns);

  [[nodiscard]] InputError mismatch(Place place, std::string_view fact) const {
    return error_at(place, "{}, but {}", claim, fact);
  }
};

/// A first column of labels.
struct Index {
  /// How many more labels may be cells: one 0 and one 1. With more, it is a column of cells.
  int cells_left = 2;
  bool is_numbered = false;  ///< They must go 0, 1, 2..., since the header alone could be cells.
};

struct Heading {
  std::optional<SizeLine> size;
  std::optional<Index> index;
  std::optional<Line> last_text;    ///< The title or header nearest to the rows.
  std::optional<InputError> fault;  ///< What is wrong, if a table follows.

  void add_fault(const InputError& error) {
    if (!fault) fault = error;
  }
};

/// One or two counts above zero, and nothing else.
inline bool holds_counts(const Line& line) {
  return line.has_fields() && line.fields <= 2 && line.margin == 0 && !line.in_list &&
         line.count(0) > 0 && line.count(line.fields - 1) > 0;
}

/// The size that the next line gives, unless it is a row such as "10".
inline std::optional<SizeLine> size_ahead(LineReader& lines) {
  const Line& line = lines.peek();
  if (!holds_counts(line)) return std::nullopt;
  const std::uint64_t columns = line.count(line.fields - 1);
  const Line& next = lines.peek(1);
  const std::size_t width = next.is_row() ? next.row.size() : next.labels;
  // Whatever can be a row of the table is one. Above rows of four, "1201" is a damaged row.
  const bool is_size =
      line.is_row()
          ? next.kind == Line::Kind::literal || (width == columns && width != line.row.size())
          : line.fields > 1 || !next.is_row() || width != line.joined().size() || width == 1;
  return is_size ? std::optional(SizeLine{line.count(), columns, line}) : std::nullopt;
}

inline std::size_t width_of(const Line& row) {
  return row.fields == 1 ? row.joined().size() : row.fields;
}

/// Whether the next lines are a count of cases, the first one's size or Code Jam's N, and a row.
inline bool at_cases(LineReader& lines) {
  if (lines.peek().fields != 1 || !holds_counts(lines.peek()) || !holds_counts(lines.peek(1)))
    return false;
  const Line& size = lines.peek(1);
  if (lines.peek(2).kind == Line::Kind::literal) return false;
  const std::size_t columns = width_of(lines.peek(2));
  if (size.fields == 2) return size.row.size() == 0 && columns == size.count(1);
  return columns == 2 * size.count() || (columns > 1 && columns == size.count()) ||
         (!size.is_row() && size.joined().size() != columns);
}

/// It takes two names, since one may be a damaged cell.
inline bool at_named_corner(LineReader& lines) {
  const Line& header = lines.peek();
  const Line& row = lines.peek(1);
  const auto is_a_value = [](const Field& field) { return is_value(field.text); };
  return names_columns_of(header, row) && names_columns_of(header, lines.peek(2)) &&
         (is_data(row) || (is_data(lines.peek(2)) && !is_numbered(row, 1) &&
                           std::any_of(row.sample.begin(), row.sample.end(), is_a_value))) &&
         row.sample[0].text != lines.peek(2).sample[0].text;
}

/// Reads up to the first row, a count of cases, a literal or the end.
inline Heading read_heading(LineReader& lines) {
  Heading heading;
  for (; !heading.index && lines.peek().has_fields() && !at_cases(lines); lines.drop()) {
    const Line& line = lines.peek();
    const Line& next = lines.peek(1);
    if (implies_index(line, next)) {
      heading.index = Index{.is_numbered = line.row.size() == line.fields};
      if (next.fault) lines.pass_over(line);  // It is a header only if a table follows.
    } else if (!heading.fault && at_named_corner(lines)) {
      heading.index = Index{.cells_left = 0};  // No gap in the header shows that they are labels.
    } else if (auto size = size_ahead(lines)) {
      if (heading.size) heading.add_fault({line.place, "expected a row, found a second size line"});
      heading.size = std::move(size);
    } else if (!line.is_row()) {
      if (is_data(line)) heading.add_fault(line.why_no_row());
      if (!is_numbered_header(line)) lines.pass_over(line);
      heading.last_text = line;
    } else if (line.is_named && !next.is_row() && next.kind != Line::Kind::end) {
      // One row with a name may be any call, so it takes two.
      if (next.has_fields()) heading.add_fault(next.why_no_row());
      lines.pass_over(line);
    } else {
      break;
    }
  }
  return heading;
}

/// Throws if the heading does not go with `row`, the table's first.
inline void check_heading(const Heading& heading, const Line& row) {
  if (!heading.last_text || heading.index) return;
  const Line& text = *heading.last_text;
  const std::size_t columns = row.row.size();
  const bool is_numbered = is_numbered_header(text);
  if (!is_numbered && may_be_damaged_row(text, columns)) throw text.why_no_row();

  const std::size_t labels = text.labels + (text.margin > row.margin ? 1 : 0);
  const bool is_header = text.separator == row.separator &&
                         (row.separator != ' ' || text.joined().size() <= 2 * text.sample.size());
  if (is_numbered ? text.fields == columns : !is_header || labels <= columns) return;
  throw error_at(text.place,
                 R"(the header has {} columns, but row 0 has {}; start a title with "# ")",
                 is_numbered ? text.fields : labels, format::counted(columns, "cell"));
}

}  // namespace chessboard::text
