#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "stream/error.hpp"
#include "text/lexer.hpp"
#include "text/literal.hpp"
#include "text/row.hpp"

namespace chessboard::text {

/// One line of text outside any literal. It may be too long to keep, so this holds its cells, in
/// case it is a row, and the counts that tell a title, a header or a size line from a row.
struct TextLine {
  enum class Kind {
    blank,  ///< Nothing but separators, comments, or a rule such as "|---|---|".
    fields,
    literal,  ///< It stops just after the opening bracket of `literal`.
    end,
  };

  Kind kind = Kind::blank;
  Literal literal;
  Lexer::Position start;
  Place place;                   ///< Of the first field.
  std::uint64_t end_column = 0;  ///< Just past the last field.
  bool has_line_end = false;

  Row row;
  std::optional<InputError> first_field_fault;  ///< Kept apart: the field may be a row's label.
  std::optional<InputError> other_fault;

  std::size_t fields = 0;
  std::size_t labels = 0;  ///< The fields, counted as if a label could hold spaces.
  std::size_t cells = 0;
  std::size_t words = 0;  ///< Fields that are not values.
  std::size_t quoted = 0;
  std::size_t characters = 0;
  std::size_t binary_digits = 0;
  std::size_t longest_stretch = 0;        ///< The most cells side by side, as fields or as one run.
  std::array<std::uint64_t, 2> counts{};  ///< The first two fields, or 0 if they are no counts.
  bool numbered = true;                   ///< The fields go 0, 1, 2... or 1, 2, 3...
  bool empty_corner = false;              ///< An empty field stands before the first.
  bool starts_as_prose = false;           ///< With a long word and then a space.
  bool in_list = false;                   ///< It starts inside a "[" or "{".
  bool closes_unopened_bracket = false;
  std::optional<Place> loose_row;  ///< See LooseRows.

  [[nodiscard]] const std::optional<InputError>& fault() const {
    return first_field_fault ? first_field_fault : other_fault;
  }
  [[nodiscard]] bool is_row() const { return kind == Kind::fields && !fault(); }

  /// Beside literals: the error, if this is part of a board, which passing over it would lose.
  [[nodiscard]] std::optional<InputError> stray_cells() const {
    const bool is_size_or_answer = fields == 1 && counts[0] > 0 && characters <= 3;
    if (closes_unopened_bracket ? kind == Kind::fields && cells > 0
                                : is_row() && row.size() > 1 && !is_size_or_answer) {
      return InputError(place, "these cells stand outside any board's brackets");
    }
    if (!loose_row) return std::nullopt;
    return InputError(*loose_row, "these look like a board's rows; write them as in [[0,1],[1,0]]");
  }
};

}  // namespace chessboard::text
