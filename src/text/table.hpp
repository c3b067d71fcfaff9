// Boards written one row a line.
#pragma once

#include "text/heading.hpp"

namespace chessboard::text {

/// Reads from the line after `heading` to the end of the text. A header may get a note.
std::optional<Note> read_tables(Heading heading, Lexer& lexer, LineReader& lines, Feed& feed,
                                PackRows pack);

}  // namespace chessboard::text
