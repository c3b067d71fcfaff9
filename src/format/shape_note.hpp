#pragma once

#include <fmt/format.h>

#include <optional>
#include <string>

#include "stream/sink.hpp"

namespace chessboard::format {

/// The warning that a board of this size deserves, if any.
inline std::optional<std::string> note_on_shape(Size size) {
  if (size.rows == size.columns) return std::nullopt;
  const bool may_be_several = size.columns > 1 && size.rows % size.columns == 0;
  return fmt::format("the board is {}x{}, not square; {}", size.rows, size.columns,
                     may_be_several ? "if it is several boards, put a size line above each"
                                    : "check that no row or column is missing");
}

}  // namespace chessboard::format
