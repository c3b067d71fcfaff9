#include "text/text_reader.hpp"

#include "text/table.hpp"

namespace chessboard::text {
namespace {

class TextReader {
 public:
  TextReader(Source& source, Feed& feed, PackRows pack, Lexer::Form form)
      : lexer_(source, form), feed_(feed), pack_(pack) {}

  /// Whichever comes first, a board in brackets or a row, decides how the whole text is read.
  std::vector<Note> read() {
    const Heading heading = read_heading(lines_);
    if (lines_.peek().kind == Kind::end && (!heading.size || heading.last_text))
      return read_again(heading);
    lexer_.release_start();
    if (lines_.peek().kind == Kind::literal) return read_literals(heading.size);
    TableReader(lexer_, lines_, feed_, pack_).read(heading);
    return finish();
  }

 private:
  using Kind = Line::Kind;

  /// A board on one line may also be a date, so it is read only in a text with no other.
  std::vector<Note> read_again(const Heading& heading) {
    if (lexer_.position().offset > max_side || literals_.in_list()) throw no_board(heading);
    Source again(lexer_.source().since(0).value_or(""));
    TextReader one_line(again, feed_, pack_, Lexer::Form::one_line);
    if (!one_line.read_one_line_boards(heading.size)) throw no_board(heading);
    return one_line.finish();
  }

  std::vector<Note> finish() {
    lines_.require_no_lost_board();
    if (lines_.unread().cells == 0) return {};
    return {{lines_.unread().first, "what looks like cells was not read as a board"}};
  }

  /// After any titles, each line of the text is a board: "011/100/100" or "[0,1],[1,0]".
  bool read_one_line_boards(const std::optional<SizeLine>& size) {
    for (std::uint64_t title = 0; lines_.peek().has_fields();) {
      const Line row = lines_.take();
      const bool is_last = !lines_.peek().has_fields() || lines_.peek().place.line > row.place.line;
      if (feed_.boards() + feed_.rows() == 0 &&
          (!row.is_row() || is_last || row.place.line == title)) {
        title = row.place.line;
        if (!size || row.place != size->line.place) lines_.pass_over(row);
        continue;
      }
      if (!row.is_row()) throw row.why_no_row();
      if (row.margin > 0) throw bad_cell(row.place, "");
      if (feed_.rows() == 0) lines_.require_no_lost_board();
      feed_.add(row.row, row.place);
      if (is_last && row.ends_with_gap && lines_.peek().is_row()) {
        throw InputError(lines_.peek().place,
                         "the line above seems to be wrapped; put each board on one line, with no "
                         "separator at its end");
      }
      if (is_last) end_board({row.place.line, 1}, size);
    }
    if (feed_.boards() > 0 && lines_.peek().kind == Kind::literal) throw lines_.peek().why_no_row();
    return feed_.boards() > 0;
  }

  std::vector<Note> read_literals(const std::optional<SizeLine>& size) {
    for (Kind kind = Kind::end; lines_.peek().kind != Kind::end;) {
      const Line& line = lines_.peek();
      const Place place = line.place;
      // Below a word such as "Output", and above no row, "10" is ten.
      lines_.pass_over(line, std::exchange(kind, line.kind) == Kind::other && line.is_row() &&
                                 line.row.size() == 2 && line.count() > 1 &&
                                 !lines_.peek(1).is_row());
      const bool starts_prints =
          line.fields == 1 && format::lower_case(line.sample[0].text) == "stdout";
      lines_.drop();
      // In LeetCode's result panel, the solution's own prints follow.
      if (starts_prints && !lines_.has_peeked())
        lexer_.skip_lines_until({"output", "expected", "input"});
      if (kind != Kind::literal) continue;
      lines_.require_no_lost_board();
      literals_.read();
      if (lexer_.source().peek() == ',' && !literals_.in_list() &&
          lines_.peek().cells.longest == feed_.columns())
        throw lost_row(lines_.peek().cells.first);
      end_board(place, size);
    }
    if (literals_.in_list()) throw literals_.cut_short(lines_.peek().place);
    return finish();
  }

  /// Checks the first board's size. Above several boards, one number may count or label them.
  void end_board(Place place, const std::optional<SizeLine>& size) {
    const auto [rows, columns] = std::pair(feed_.rows(), feed_.columns());
    if (size && feed_.boards() == 0 && (size->rows != rows || size->columns != columns) &&
        (size->line.fields == 2 || (size->rows > 1 && lines_.peek().kind == Kind::end)))
      throw size->mismatch(size->line.place, fmt::format("the board is {}x{}", rows, columns));
    lines_.require_no_lost_row({rows, columns});
    feed_.end_board(place);
  }

  InputError no_board(const Heading& heading) {
    if (literals_.in_list()) return literals_.cut_short(lines_.peek().place);
    if (lexer_.position().offset > max_side && lines_.gap().cells > 0) {
      const InputError fault = heading.fault.value_or(InputError("expected one row a line"));
      return error_at(fault.place().value_or(Place{}),
                      "{}; boards on one line take at most {} bytes", fault.what(), max_side);
    }
    if (heading.fault) return *heading.fault;
    const Note found = lines_.first_text().value_or(
        Note{{}, lexer_.skipped_until() > 0 ? "only a comment" : "and no word or number"});
    constexpr auto wanted = "rows of 0 and 1, one a line or in brackets such as [[0,1],[1,0]]";
    return error_at(found.place, "found no board, {}; expected {}", found.message, wanted);
  }

  Lexer lexer_;
  Feed& feed_;
  PackRows pack_;
  LiteralReader literals_{lexer_, feed_, pack_};
  LineReader lines_{lexer_, literals_};
};

}  // namespace

std::vector<Note> read_text(Source& source, Sink& sink, const Shape& shape, PackRows pack) {
  Feed feed(sink, shape);
  try {
    return TextReader(source, feed, pack, Lexer::Form::usual).read();
  } catch (const InputError& error) {
    if (feed.boards() == 0) throw;
    throw error_at(error.place().value_or(Place{}), "{} (in board {})", error.what(),
                   feed.boards() + 1);
  }
}

}  // namespace chessboard::text
