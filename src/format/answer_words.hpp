// Answers in words.
#pragma once

#include <chessboard/answer.hpp>

#include <string>
#include <string_view>

#include "stream/sink.hpp"

namespace chessboard::format {

constexpr std::string_view name_of(Axis axis) { return axis == Axis::row ? "row" : "column"; }

/// The number of swaps, or -1.
inline int moves_of(const Answer& answer) {
  const auto* plan = std::get_if<Plan>(&answer);
  return plan != nullptr ? static_cast<int>(plan->swaps.size()) : -1;
}

/// "swap rows 1 and 2".
std::string describe(const Swap& swap);

/// The swaps or the witness, as lines of text that each start with `indent`.
std::string describe(const Answer& answer, Size size, std::string_view indent);

}  // namespace chessboard::format
