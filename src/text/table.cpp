#include "text/table.hpp"

#include <fmt/format.h>

#include <utility>

#include "format/prose.hpp"

namespace chessboard::text {
namespace {

using Kind = TextLine::Kind;

InputError literal_after_table(const TextLine& line) {
  return {line.place, "a board in brackets follows a table; give each form its own file"};
}

/// With one more row, such a table would be square, and its "2" a damaged cell.
void require_unambiguous_header(const Heading& heading, Size size) {
  const auto& header = heading.last_text;
  if (header && header->numbered && header->counts[0] == 0 && !heading.size && size == Size{2, 3}) {
    throw InputError(header->place,
                     "\"0 1 2\" may be a header or a damaged row; remove or mend it");
  }
}

}  // namespace

void TableReader::read(Heading heading) {
  if (at_code_jam(lines_)) {
    if (heading.fault) throw InputError(*heading.fault);
    read_code_jam();
    return;
  }
  for (;;) {
    const auto& size = heading.size;
    const std::string claim =
        size ? fmt::format("the size line says {}x{}", size->rows, size->columns) : "";
    read_rows(heading, claim);
    require_unambiguous_header(heading, {feed_.rows(), feed_.columns()});
    if (size && at_extra_row() && !at_size_line(lines_)) {
      throw InputError(lines_.peek().place, claim + ", but more rows follow");
    }
    feed_.end_board();

    heading = read_heading(lines_);
    const TextLine& next = lines_.peek();
    if (heading.fault) throw InputError(*heading.fault);
    if (next.kind == Kind::literal) throw literal_after_table(next);
    if (heading.size) continue;
    if (next.kind == Kind::end) return;
    throw InputError(next.place, "a further table needs a size line of its own");
  }
}

void TableReader::read_code_jam() {
  const std::uint64_t cases = lines_.take().counts[0];
  for (std::uint64_t done = 0; done < cases; ++done) {
    const TextLine line = lines_.take();
    if (line.kind == Kind::end) {
      throw InputError(line.place, fmt::format("the input is cut short: it promises {} and has {}",
                                               format::counted(cases, "case"), done));
    }
    const std::uint64_t half_side = line.counts[0];
    if (line.fields != 1 || half_side == 0 || half_side > max_side / 2) {
      throw InputError(
          line.place, fmt::format("expected N, half the board's side, from 1 to {}", max_side / 2));
    }
    Heading heading;
    heading.size = {2 * half_side, 2 * half_side, line.place};
    const std::string claim = fmt::format("N = {0} means {1}x{1}", half_side, 2 * half_side);
    read_rows(heading, claim);
    // After a 4x4 board, "1000" is the next N only if a row of 2000 follows.
    if (at_extra_row() && (lines_.peek().counts[0] == 0 ||
                           lines_.peek(1).row.size() != 2 * lines_.peek().counts[0])) {
      throw InputError(lines_.peek().place, claim + ", but more rows follow");
    }
    feed_.end_board();
  }
  if (const TextLine& line = lines_.peek(); line.kind != Kind::end) {
    throw InputError(line.place, fmt::format("the input promises {}, but more follows",
                                             format::counted(cases, "case")));
  }
}

/// Reads as many rows as the heading's size claims or, without one, to the end of the text.
void TableReader::read_rows(const Heading& heading, std::string_view size_claim) {
  const auto& size = heading.size;
  if (size && std::max(size->rows, size->columns) > max_side) {
    throw InputError(size->place, fmt::format("{}, but a board has at most {} cells a side",
                                              size_claim, max_side));
  }
  const std::size_t until = size ? static_cast<std::size_t>(size->rows) : max_side + 1;
  labels_like_cells_ = 0;
  while (feed_.rows() < until) {
    TextLine line = lines_.take();
    if (line.kind == Kind::literal) throw literal_after_table(line);
    if (line.kind == Kind::end) {
      if (!size) return;
      throw InputError(line.place, fmt::format("{}, but the input ends after {}", size_claim,
                                               format::counted(feed_.rows(), "row")));
    }
    const Place place = line.place;
    if (feed_.rows() == 0 && line.is_row()) require_sound(heading, line.row.size());
    add_row(std::move(line), heading.index);
    if (size && feed_.columns() != size->columns) {
      throw InputError(place, fmt::format("{}, but row 0 has {}", size_claim,
                                          format::counted(feed_.columns(), "cell")));
    }
    if (lines_.caught_up() && heading.index == Heading::Index::none) {
      feed_.add_matching(pattern_, lexer_, until);
    }
  }
}

void TableReader::add_row(TextLine line, Heading::Index index) {
  if (index == Heading::Index::none) {
    if (const auto& fault = line.fault()) throw InputError(*fault);
  } else {
    if (line.other_fault) throw InputError(*line.other_fault);
    // An index has one 0 and one 1 at most. With more, it is a column of cells.
    if (!line.first_field_fault) ++labels_like_cells_;
    if (line.fields == 1 || labels_like_cells_ > 2 ||
        (index == Heading::Index::numbered && line.counts[0] != feed_.rows())) {
      throw InputError(line.place, fmt::format("expected row {}'s label and then its cells, since "
                                               "the header leaves its corner blank",
                                               feed_.rows()));
    }
    line.row.drop_first_cell();
  }
  feed_.add(line.row, line.place);
  if (lines_.caught_up() && line.has_line_end) pattern_.learn(lexer_, line.start, line.row);
}

bool TableReader::at_extra_row() {
  return lines_.peek().is_row() && lines_.peek().row.size() == feed_.columns();
}

}  // namespace chessboard::text
