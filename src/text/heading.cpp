#include "text/heading.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "format/prose.hpp"

namespace chessboard::text {
namespace {

using Kind = TextLine::Kind;

/// One or two counts above zero, and nothing else.
std::optional<SizeLine> as_size(const TextLine& line) {
  if (line.kind != Kind::fields || line.fields > 2 || line.empty_corner || line.in_list)
    return std::nullopt;
  const SizeLine size{line.counts[0], line.counts.at(line.fields - 1), line.place,
                      line.fields == 2};
  if (size.rows == 0 || size.columns == 0) return std::nullopt;
  return size;
}

/// Column numbers, as in "0,1,2,3". Fewer than three would be cells.
bool is_numbered_header(const TextLine& line) { return line.numbered && line.fields >= 3; }

/// Whether `header` leaves room for an index column in `row`, the line below it.
bool implies_index(const TextLine& header, const TextLine& row) {
  if (row.kind != Kind::fields || row.fields != header.labels + 1) return false;
  if (header.cells == header.fields) {
    // As cells, "0 1" or "0" would be a row with a gap, so both must count from 0.
    if (!header.numbered || header.counts[0] != 0 || row.counts[0] != 0) return false;
  } else if (header.words == 0 && !header.numbered && (header.fields < 3 || header.cells > 2)) {
    return false;
  }
  const bool aligned = header.place.column > row.place.column &&
                       header.end_column == row.end_column;               // As pandas and R print.
  const bool quoted = header.quoted == header.fields && row.quoted == 1;  // R's write.table.
  return header.empty_corner || aligned || quoted;
}

/// Whether `line` is data, however wide the rows below it are.
bool is_mostly_data(const TextLine& line) {
  return !is_numbered_header(line) && (line.words == 0 || 2 * line.cells > line.fields);
}

/// Whether `line` has the shape of a row of `columns` cells.
bool resembles_row(const TextLine& line, std::size_t columns) {
  const bool is_prose = line.starts_as_prose && line.binary_digits > 0;
  if (line.fields == columns && line.cells > 0 && !is_prose) return true;
  if (columns > 1 && line.longest_stretch == columns) return true;
  const bool as_long = line.characters + 1 >= columns && line.characters <= columns + 1;
  return columns > 1 && as_long && 2 * line.binary_digits >= line.characters;
}

}  // namespace

bool at_size_line(LineReader& lines) {
  const TextLine& line = lines.peek();
  const auto size = as_size(line);
  if (!size) return false;
  const TextLine& next = lines.peek(1);
  if (!line.is_row()) {
    // Above rows of four cells, "1201" is a damaged row.
    return line.fields > 1 || !next.is_row() || next.row.size() != line.characters ||
           line.characters == 1;
  }
  // Whatever can be a row of the table is one.
  if (next.is_row()) return next.row.size() != line.row.size() && next.row.size() == size->columns;
  return next.kind == Kind::literal || (next.kind == Kind::fields && next.labels == size->columns &&
                                        next.labels != line.row.size());
}

bool at_code_jam(LineReader& lines) {
  const auto is_count = [](const TextLine& line) { return line.fields == 1 && as_size(line); };
  if (!is_count(lines.peek()) || !is_count(lines.peek(1))) return false;
  const TextLine& half_side = lines.peek(1);
  const TextLine& row = lines.peek(2);
  if (row.kind == Kind::literal) return false;
  const std::size_t columns = row.fields == 1 ? row.characters : row.fields;
  return columns == 2 * half_side.counts[0] ||
         (!half_side.is_row() && half_side.characters != columns);
}

Heading read_heading(LineReader& lines) {
  Heading heading;
  const auto note_fault = [&](const std::optional<InputError>& fault) {
    if (!heading.fault) heading.fault = fault;
  };
  while (lines.peek().kind == Kind::fields && !at_code_jam(lines)) {
    const TextLine& line = lines.peek();
    if (implies_index(line, lines.peek(1))) {
      heading.index = line.cells == line.fields ? Heading::Index::numbered : Heading::Index::labels;
      lines.take();
      break;
    }
    if (at_size_line(lines)) {
      if (heading.size)
        note_fault(InputError(line.place, "expected a row, found a second size line"));
      heading.size = as_size(lines.take());
    } else if (line.is_row()) {
      break;
    } else {
      if (is_mostly_data(line)) note_fault(line.fault());
      if (!heading.stray_cells) heading.stray_cells = line.stray_cells();
      heading.last_text = lines.take();
    }
  }
  return heading;
}

void require_sound(const Heading& heading, std::size_t columns) {
  if (heading.fault) throw InputError(*heading.fault);
  if (!heading.last_text) return;
  const TextLine& text = *heading.last_text;
  if (!is_numbered_header(text)) {
    const auto& fault = text.fault();
    if (fault && resembles_row(text, columns)) throw InputError(*fault);
  } else if (text.fields != columns) {
    throw InputError(text.place, fmt::format("the header numbers {} columns, but row 0 has {}",
                                             text.fields, format::counted(columns, "cell")));
  }
}

}  // namespace chessboard::text
