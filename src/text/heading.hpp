// What stands above a board: titles, a size line and a header.
#pragma once

#include "text/line_reader.hpp"

namespace chessboard::text {

/// A size that the text claims. Nothing is allocated on its word.
struct SizeLine {
  std::uint64_t rows = 0;
  std::uint64_t columns = 0;
  Line line;
};

struct Heading {
  enum class Index {
    none,
    labels,    ///< Each row starts with a label.
    numbered,  ///< The labels must go 0, 1, 2..., since the header alone could be cells.
  };

  std::optional<SizeLine> size;
  Index index = Index::none;
  std::optional<Line> last_text;    ///< The title or header nearest to the rows.
  std::optional<InputError> fault;  ///< What is wrong, if a table follows.
};

/// Reads up to the first row, a Code Jam file's first line, a literal or the end.
Heading read_heading(LineReader& lines);

/// The size that the next line gives, unless it is a row such as "10".
std::optional<SizeLine> size_ahead(LineReader& lines);

/// Whether the next lines are Code Jam's T, its N and a row.
bool at_code_jam(LineReader& lines);

/// Throws, or gives a note, if the heading does not go with `row`, the table's first.
std::optional<Note> check_heading(const Heading& heading, const Line& row);

}  // namespace chessboard::text
