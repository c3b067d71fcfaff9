#pragma once

#include <optional>

#include "stream/sink.hpp"

namespace chessboard {

/// What the user has said about a board's shape. If nothing, a shape that is only found must be
/// square: otherwise it may be two boards, or have a header, totals or a lost row.
struct Shape {
  bool is_any = false;           ///< --grid auto
  std::optional<Size> stated{};  ///< --grid MxN

  [[nodiscard]] bool allows(Size found) const {
    return stated ? found == *stated : is_any || found.rows == found.columns;
  }
};

}  // namespace chessboard
