// One line of text outside any board's brackets, and what it can be.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "text/row.hpp"

namespace chessboard::text {

struct Field {
  std::string text;
  bool is_cell = false;
  bool is_quoted = false;  ///< Or in brackets, as R's labels are.
};

struct Line {
  enum class Kind {
    row,
    data,     ///< Numbers, or mostly cells, that make no row.
    text,     ///< Words, or a header.
    literal,  ///< It stops just after the bracket that starts a board.
    end,
  };

  Kind kind = Kind::end;
  Place place;                           ///< Of the first field.
  std::optional<Lexer::Position> start;  ///< If a fast path could take another line like it.
  std::vector<Field> sample;  ///< A line may be too long to keep. Its first fields say enough.
  std::size_t fields = 0;
  std::size_t labels = 0;  ///< The fields, counted as if a label could hold spaces.
  char separator = '\0';
  bool empty_first = false;         ///< An empty field stands before the first,
  bool empty_last = false;          ///< or after the last.
  bool in_list = false;             ///< It starts inside a "[" or "{".
  Lexer::Position first_end;        ///< Where the first field ends,
  std::uint64_t end_column = 0;     ///< and the last.
  Row row;                          ///< Its cells.
  std::optional<InputError> fault;  ///< What makes it no row, its first field aside.
  Sighting cells;                   ///< What passing over it would lose.

  [[nodiscard]] bool is_row() const { return kind == Kind::row; }
  [[nodiscard]] bool has_fields() const { return kind < Kind::literal; }
  /// Field `index` as a count, or 0.
  [[nodiscard]] std::uint64_t count(std::size_t index = 0) const {
    return index < sample.size() ? parse_count(sample[index].text).value_or(0) : 0;
  }
  /// The sample's fields, with `gap` between them.
  [[nodiscard]] std::string joined(std::string_view gap = "") const;
  /// Why a line with fields is no row.
  [[nodiscard]] InputError why_no_row() const;
};

/// Three or more column numbers: 0, 1, 2... or 1, 2, 3... Fewer would be cells.
bool is_numbered_header(const Line& line);

/// Data or text, for a line that is no row.
Line::Kind classify(const Line& line);

/// Whether `line`, just above rows of `columns` cells, may be one of them with a fault.
bool may_be_damaged_row(const Line& line, std::size_t columns);

/// Whether `header` leaves room for an index column in `row`, the line below it.
bool implies_index(const Line& header, const Line& row);

}  // namespace chessboard::text
