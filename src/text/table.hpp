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
    if (at_cases(lines_)) return read_cases();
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

  void read_cases() {
    const std::uint64_t cases = lines_.take().count();
    // Code Jam gives half of each board's side.
    const bool is_halved =
        lines_.peek().fields == 1 && lines_.peek().count() != width_of(lines_.peek(1));
    const auto side = [&](const Line& line, std::size_t field) {
      return (is_halved ? 2 : 1) * std::min<std::uint64_t>(line.count(field), max_side + 1);
    };
    const std::string claim = "the input promises " + format::counted(cases, "case");
    while (feed_.boards() < cases) {
      const Line line = lines_.take();
      if (line.kind == Kind::end)
        throw error_at(line.place, "{}, but ends after {}", claim, feed_.boards());
      if (!holds_counts(line) || (is_halved && line.fields > 1)) {
        throw error_at(line.place, "expected {}",
                       is_halved ? "N, half the board's side" : "a size line");
      }
      Heading heading;
      heading.size = {side(line, 0), side(line, line.fields - 1), line};
      if (is_halved)
        heading.size->claim = fmt::format("N = {0} means {1}x{1}", line.count(), side(line, 0));
      read_rows(heading);
      // After a 4x4 board, "1000" is the next size only if a row of that size follows.
      const std::uint64_t next = side(lines_.peek(), 0);
      if (at_extra_row() && (next == 0 || lines_.peek(1).row.size() != next))
        throw heading.size->mismatch(lines_.peek().place, "more rows follow");
      feed_.end_board(line.place);
    }
    if (lines_.peek().kind != Kind::end)
      throw InputError(lines_.peek().place, claim + ", but more follows");
  }

  /// Reads as many rows as the heading's size claims or, without one, all that there are.
  void read_rows(Heading& heading) {
    lines_.require_no_lost_board();
    const auto& size = heading.size;
    if (size && std::max(size->rows, size->columns) > max_side)
      throw size->mismatch(size->line.place,
                           fmt::format("a board has at most {} cells a side", max_side));
    const std::size_t until = size ? static_cast<std::size_t>(size->rows) : max_side + 1;
    Line top;
    while (feed_.rows() < until) {
      Line line = take_row(heading, top);
      if (line.kind == Kind::end) break;
      feed_.add(line.row, line.place);
      if (size && feed_.columns() != size->columns)
        throw size->mismatch(line.place, "row 0 has " + format::counted(feed_.columns(), "cell"));
      if (!lines_.has_peeked()) {
        pattern_.learn(lexer_, line.start, line.row);
        if (!heading.index) feed_.add_matching(pattern_, lexer_, until);
        if (heading.index && !heading.index->is_numbered) add_labelled_matching(until);
      }
      if (!top.is_row()) top = std::move(line);
    }
  }

  /// The next row without its label, or the end of a table that has no size. `top` is row 0.
  Line take_row(Heading& heading, const Line& top) {
    Line line = lines_.take();
    if (line.kind == Kind::end && heading.size) {
      throw heading.size->mismatch(line.place,
                                   "the input ends after " + format::counted(feed_.rows(), "row"));
    }
    const bool may_end = !heading.size && top.is_row();
    if (line.kind == Kind::end || (may_end && is_remark(line, top) && only_text_follows(line)))
      return {};
    if (heading.index && line.has_fields()) drop_label(line, *heading.index);
    if (!line.is_row()) throw line.why_no_row();
    if (!top.is_row()) {
      check_heading(heading, line);
    } else if (line.margin != top.margin && line.separator != '\t') {  // Tabs may be an indent.
      throw bad_cell({(line.margin > top.margin ? line : top).place.line, 1}, "");
    }
    return line;
  }

  /// Passes over `remark` and the text after it. False if that may hold more of the table.
  bool only_text_follows(const Line& remark) {
    lines_.pass_over(remark);
    const Heading rest = read_heading(lines_);
    if (rest.fault || rest.size || lines_.peek().kind != Kind::end) return false;
    lines_.require_no_lost_board();
    return true;
  }

  /// Feeds the rows ahead that match the pattern after their labels.
  void add_labelled_matching(std::size_t until) {
    while (feed_.rows() < until) {
      const std::size_t rows = feed_.rows();
      const Lexer::Position start = lexer_.mark();
      const Token label = lexer_.next(Lexer::DecimalComma::before_semicolon);
      if (label.is_field() && !label.cell && !label.text.empty())
        feed_.add_matching(pattern_, lexer_, rows + 1);
      if (feed_.rows() == rows) return lexer_.rewind(start);
    }
  }

  void drop_label(Line& line, Index& index) const {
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
