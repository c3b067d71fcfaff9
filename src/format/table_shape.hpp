#pragma once

#include <fmt/format.h>

#include "stream/error.hpp"
#include "stream/shape.hpp"

namespace chessboard::format {

/// What a table may be, if it is not square.
inline std::string doubt_about(Size table) {
  const auto [rows, columns] = table;
  const char* doubt = "it may have lost a row, or have a column of labels or totals";
  if (rows > columns) doubt = "it may have a header or totals, or have lost a column";
  if (rows % columns == 0) doubt = "it may be several boards, which need a size line each";
  if (rows == 1 || columns == 1) doubt = "it may be a flattened board";
  return fmt::format("is {}x{}, not square: {}", rows, columns, doubt);
}

/// Refuses a text's board that `shape` does not allow, with what it may be and what to add.
inline void require_shape(const Shape& shape, Size found, Place place) {
  if (shape.allows(found)) return;
  const auto [rows, columns] = found;
  if (shape.stated) {
    throw InputError(place, fmt::format("--grid says {}x{}, but the board is {}x{}",
                                        shape.stated->rows, shape.stated->columns, rows, columns));
  }
  throw InputError(place, fmt::format("the table {2}; if it is one whole board, "
                                      R"(put the line "{0} {1}" above it, or add --grid {0}x{1})",
                                      rows, columns, doubt_about(found)));
}

}  // namespace chessboard::format
