#include "text/text_reader.hpp"

#include <fmt/format.h>

#include "text/heading.hpp"
#include "text/line_reader.hpp"
#include "text/literal.hpp"
#include "text/table.hpp"

namespace chessboard::text {
namespace {

using Kind = TextLine::Kind;

/// One number above literals may as well count them or label them, unless only one follows.
void require_size(const SizeLine& size, const Feed& feed, LineReader& lines) {
  if (size.rows == feed.rows() && size.columns == feed.columns()) return;
  if (!size.has_both_sides && (size.rows == 1 || lines.peek().kind != Kind::end)) return;
  throw InputError(size.place, fmt::format("the size line says {}x{}, but the board is {}x{}",
                                           size.rows, size.columns, feed.rows(), feed.columns()));
}

void read_literals(const Heading& heading, LineReader& lines, LiteralReader& literals, Feed& feed) {
  if (heading.stray_cells) throw InputError(*heading.stray_cells);
  for (;;) {
    const TextLine line = lines.take();
    if (const auto stray = line.stray_cells()) throw InputError(*stray);
    if (line.kind == Kind::literal) {
      literals.read(line.literal);
      if (heading.size && feed.boards() == 0) require_size(*heading.size, feed, lines);
      feed.end_board();
    } else if (line.kind == Kind::end) {
      lines.require_closed_brackets(line.place);
      return;
    }
  }
}

void read_boards(Lexer& lexer, Feed& feed, PackRows pack) {
  LineReader lines(lexer);
  const Heading heading = read_heading(lines);
  const TextLine& first = lines.peek();
  if (first.kind == Kind::literal) {
    LiteralReader literals(lexer, feed, pack);
    read_literals(heading, lines, literals, feed);
  } else if (first.kind == Kind::fields || (heading.size && !heading.last_text)) {
    TableReader(lexer, lines, feed, pack).read(heading);
  } else {
    if (heading.last_text) require_sound(heading, heading.last_text->characters);
    throw InputError(Place{},
                     "found no board; expected rows of 0 and 1, one a line or in brackets such as "
                     "[[0,1],[1,0]]");
  }
}

}  // namespace

void read_text(Source& source, Sink& sink, PackRows pack) {
  Lexer lexer(source);
  Feed feed(sink);
  try {
    read_boards(lexer, feed, pack);
  } catch (const InputError& error) {
    if (feed.boards() == 0) throw;
    throw InputError(error.place().value_or(Place{}),
                     fmt::format("{} (in board {})", error.what(), feed.boards() + 1));
  }
}

}  // namespace chessboard::text
