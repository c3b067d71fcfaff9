#include "text/text_reader.hpp"

#include "text/table.hpp"

namespace chessboard::text {
namespace {

class TextReader {
 public:
  TextReader(Source& source, Feed& feed, PackRows pack, Lexer::Form form)
      : lexer_(source, form), feed_(feed), pack_(pack) {}

  /// Reads the usual forms or, only if there are none, a form that may also be a date or a drawing.
  std::vector<Note> read() {
    const Heading heading = read_heading(lines_);
    if (auto notes = read_below(heading); feed_.boards() > 0) return notes;
    if (lexer_.position().offset > max_side || literals_.in_list()) throw no_board(heading);

    std::string text(lexer_.source().since(0).value_or(""));
    Source second(text);
    TextReader one_line(second, feed_, pack_, Lexer::Form::one_line);
    if (auto notes = one_line.read_one_line_boards(heading.size); feed_.boards() > 0) return notes;

    for (const char* bar : {"│", "┃", "║"}) format::replace_all(text, bar, "|");
    Source third(text);
    TextReader boxed(third, feed_, pack_, Lexer::Form::usual);
    if (auto notes = boxed.read_below(read_heading(boxed.lines_)); feed_.boards() > 0) return notes;
    throw no_board(heading);
  }

 private:
  using Kind = Line::Kind;

  /// Whichever comes first, a board in brackets or a row, decides how the whole text is read.
  std::vector<Note> read_below(const Heading& heading) {
    if (lines_.peek().kind == Kind::end && (!heading.size || heading.last_text)) return {};
    lexer_.release_start();
    if (lines_.peek().kind == Kind::literal) return read_literals(heading.size);
    return with_unread_cells(TableReader(lexer_, lines_, feed_, pack_).read(heading));
  }

  std::vector<Note> with_unread_cells(std::vector<Note> notes = {}) {
    UnreadCells passed = lexer_.take_skipped_cells();
    passed.add(lines_.passed());
    if (passed.places == 0) return notes;
    const auto more =
        passed.places > 1 ? " and in " + format::counted(passed.places - 1, "more place") : "";
    notes.push_back({passed.first, "what looks like cells was not read as a board, here" + more});
    return notes;
  }

  /// After any titles, each line of the text is a board: "011/100/100" or "[0,1],[1,0]".
  std::vector<Note> read_one_line_boards(const std::optional<SizeLine>& size) {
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
      feed_.add(row.row, row.place);
      if (is_last) end_board(size);
    }
    if (feed_.boards() > 0 && lines_.peek().kind == Kind::literal) throw lines_.peek().why_no_row();
    return with_unread_cells();
  }

  std::vector<Note> read_literals(const std::optional<SizeLine>& size) {
    for (std::optional<Place> row_above; lines_.peek().kind != Kind::end;) {
      const Line& line = lines_.peek();
      const bool is_row = line.is_row() && line.row.size() > 1 && !line.is_named;
      if (is_row && row_above) {
        throw InputError(
            *row_above,
            "these rows stand outside any board's brackets; give each form its own file");
      }
      row_above = is_row ? std::optional(line.place) : std::nullopt;
      lines_.pass_over(line);
      const bool is_literal = line.kind == Kind::literal;
      lines_.drop();
      if (!is_literal) continue;
      literals_.read();
      end_board(size);
    }
    if (literals_.in_list()) throw literals_.cut_short(lines_.peek().place);
    return with_unread_cells();
  }

  /// Checks the first board's size. Above several boards, one number may count or label them.
  void end_board(const std::optional<SizeLine>& size) {
    const auto [rows, columns] = std::pair(feed_.rows(), feed_.columns());
    if (size && feed_.boards() == 0 && (size->rows != rows || size->columns != columns)) {
      if (size->line.fields == 2 || (size->rows > 1 && lines_.peek().kind == Kind::end))
        throw size->mismatch(size->line.place, fmt::format("the board is {}x{}", rows, columns));
      lines_.pass_over(size->line);
    }
    feed_.end_board();
  }

  InputError no_board(const Heading& heading) {
    if (const UnreadCells comments = lexer_.take_skipped_cells(); comments.places > 0) {
      return {comments.first,
              "found no board, but there are cells in this comment; take them out of it"};
    }
    if (literals_.in_list()) return literals_.cut_short(lines_.peek().place);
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

std::vector<Note> read_text(Source& source, Sink& sink, const Shape& /*shape*/, PackRows pack) {
  Feed feed(sink);
  try {
    return TextReader(source, feed, pack, Lexer::Form::usual).read();
  } catch (const InputError& error) {
    if (feed.boards() == 0) throw;
    throw error_at(error.place().value_or(Place{}), "{} (in board {})", error.what(),
                   feed.boards() + 1);
  }
}

}  // namespace chessboard::text
