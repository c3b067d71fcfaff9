// Boards written one row a line.
#pragma once

#include <algorithm>

#include "text/heading.hpp"

namespace chessboard::text {

class TableReader {
 public:
  TableReader(Lexer& lexer, LineReader& lines, Feed& feed, PackRows pack)
      : lexer_(lexer), lines_(lines), feed_(feed), pattern_(pack) {}

  /// Reads from the line after `heading` to the end of the text.
  void read(Heading heading) {
    if (heading.fault) throw InputError(*heading.fault);
    if (at_code_jam(lines_)) return read_code_jam();
    do {
      const Place start = lines_.peek().place;
      read_rows(heading);
      if (at_extra_row() && !size_ahead(lines_))
        throw heading.size->mismatch(lines_.peek().place, "more rows follow");
      feed_.end_board(start, heading.size.has_value());
      heading = read_heading(lines_);
      if (heading.fault) throw InputError(*heading.fault);
      if (lines_.peek().kind == Kind::literal) throw lines_.peek().why_no_row();
    } while (heading.size);
    if (lines_.peek().kind != Kind::end)
      throw InputError(lines_.peek().place, "a further table needs a size line of its own");
  }

 private:
  using Kind = Line::Kind;

  void read_code_jam() {
    const std::uint64_t cases = lines_.take().count();
    const std::string claim = "the input promises " + format::counted(cases, "case");
    while (feed_.boards() < cases) {
      const Line line = lines_.take();
      const std::uint64_t side = 2 * std::min<std::uint64_t>(line.count(), max_side);
      if (line.kind == Kind::end)
        throw error_at(line.place, "{}, but ends after {}", claim, feed_.boards());
      if (line.fields != 1 || side == 0)
        throw InputError(line.place, "expected N, half the board's side");
      Heading heading;
      heading.size = {side, side, line, fmt::format("N = {0} means {1}x{1}", line.count(), side)};
      read_rows(heading);
      // After a 4x4 board, "1000" is the next N only if a row of 2000 follows.
      const std::uint64_t next = lines_.peek().count();
      if (at_extra_row() && (next == 0 || lines_.peek(1).row.size() != 2 * next))
        throw heading.size->mismatch(lines_.peek().place, "more rows follow");
      feed_.end_board(line.place);
    }
    if (lines_.peek().kind != Kind::end)
      throw InputError(lines_.peek().place, claim + ", but more follows");
  }

  /// Reads as many rows as the heading's size claims or, without one, to the end of the text.
  void read_rows(Heading& heading) {
    lines_.require_no_lost_board();
    const auto& size = heading.size;
    if (size && std::max(size->rows, size->columns) > max_side)
      throw size->mismatch(size->line.place,
                           fmt::format("a board has at most {} cells a side", max_side));
    const std::size_t until = size ? static_cast<std::size_t>(size->rows) : max_side + 1;
    while (feed_.rows() < until) {
      const Line line = heading.index ? take_labelled(*heading.index, until) : lines_.take();
      if (line.kind == Kind::end && (!size || feed_.rows() == until)) break;
      if (line.kind == Kind::end)
        throw size->mismatch(line.place,
                             "the input ends after " + format::counted(feed_.rows(), "row"));
      if (!line.is_row()) throw line.why_no_row();
      if (feed_.rows() == 0) check_heading(heading, line);
      feed_.add(line.row, line.place);
      if (size && feed_.columns() != size->columns)
        throw size->mismatch(line.place, "row 0 has " + format::counted(feed_.columns(), "cell"));
      if (lines_.has_peeked()) continue;
      pattern_.learn(lexer_, line.start, line.row);
      if (!heading.index) feed_.add_matching(pattern_, lexer_, until);
    }
  }

  /// The next line without its label. It first feeds the rows that match the pattern after theirs.
  Line take_labelled(Index& index, std::size_t until) {
    while (feed_.rows() > 0 && !index.is_numbered && !lines_.has_peeked()) {
      const std::size_t rows = feed_.rows();
      const Lexer::Position start = lexer_.mark();
      const Token label = lexer_.next(Lexer::DecimalComma::before_semicolon);
      if (label.is_field() && !label.cell && !label.text.empty())
        feed_.add_matching(pattern_, lexer_, rows + 1);
      if (feed_.rows() == until) return {};
      if (feed_.rows() > rows) continue;
      lexer_.rewind(start);
      break;
    }
    Line line = lines_.take();
    if (!line.has_fields()) return line;
    if (line.fault) throw InputError(*line.fault);
    if (line.fields == 1 || (line.sample[0].is_cell && index.cells_left-- == 0) ||
        (index.is_numbered && line.count() != feed_.rows())) {
      throw error_at(
          line.place,
          "expected row {}'s label and then its cells, since the first column holds labels",
          feed_.rows());
    }
    if (line.sample[0].is_cell) line.row.drop_first_cell();
    line.kind = Kind::row;
    return line;
  }

  /// Whether the line below a table could be one more row of it.
  bool at_extra_row() {
    const Line& line = lines_.peek();
    const std::size_t width = line.is_row() ? line.row.size() : line.cells.longest;
    return width == feed_.columns() && (line.is_row() || width > 1) && !is_numbered_header(line);
  }

  Lexer& lexer_;
  LineReader& lines_;
  Feed& feed_;
  RowPattern pattern_;
};

}  // namespace chessboard::text
