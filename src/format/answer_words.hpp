// Answers in words.
#pragma once

#include <chessboard/answer.hpp>

#include <string>
#include <string_view>

#include "stream/sink.hpp"

namespace chessboard::format {

constexpr std::string_view name_of(Axis axis) { return axis == Axis::row ? "row" : "column"; }

/// The swaps or the witness, as lines of text that each start with `indent`.
std::string describe(const Answer& answer, Size size, std::string_view indent);

}  // namespace chessboard::format
