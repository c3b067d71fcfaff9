// What stands above a table: titles, a size line and a header.
#pragma once

#include <cstdint>
#include <optional>

#include "text/line_reader.hpp"

namespace chessboard::text {

/// A size that the text claims. Nothing is allocated on its word.
struct SizeLine {
  std::uint64_t rows = 0;
  std::uint64_t columns = 0;
  Place place;
  bool has_both_sides = false;
};

struct Heading {
  enum class Index {
    none,
    labels,    ///< Each row starts with a label.
    numbered,  ///< The labels must go 0, 1, 2..., since the header alone could be cells.
  };

  std::optional<SizeLine> size;
  Index index = Index::none;
  std::optional<TextLine> last_text;      ///< The title or header nearest to the rows.
  std::optional<InputError> fault;        ///< What is wrong, if a table follows.
  std::optional<InputError> stray_cells;  ///< What is wrong, if a literal follows.
};

/// Reads up to the first row, a Code Jam file's first line, a literal or the end.
Heading read_heading(LineReader& lines);

/// Whether the next line gives a size, and is not a row such as "10".
bool at_size_line(LineReader& lines);

/// Whether the next lines are Code Jam's T, its N and a row.
bool at_code_jam(LineReader& lines);

/// Throws if something in `heading` is really a damaged row of a table this wide.
void require_sound(const Heading& heading, std::size_t columns);

}  // namespace chessboard::text
