// Answers in words.
#pragma once

#include <chessboard/answer.hpp>

#include <string>
#include <string_view>

#include "core/flips.hpp"
#include "stream/sink.hpp"

namespace chessboard::format {

constexpr std::string_view name_of(Axis axis) { return axis == Axis::row ? "row" : "column"; }

/// The swaps or the witness, as lines of text that each start with `indent`.
std::string describe(const Answer& answer, Size size, std::string_view indent);

/// "as (row, column): (0, 0), (2, 3)". It names at most `limit` of them.
std::string describe(const Flips& flips, std::size_t limit = 20);

}  // namespace chessboard::format
