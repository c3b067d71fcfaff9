// A call step by step, as --trace prints it.
#pragma once

#include <string>
#include <vector>

#include "judge/board_report.hpp"
#include "judge/source.hpp"

namespace chessboard::judge {

/// All the steps, or of a long call the first and the last. Each has only the variables that are
/// new or have changed since the step before it in the same function.
std::vector<Step> changes_in(const Trace& trace);

/// Each line of code, below the variables that changed before it ran.
std::string steps_in_words(const BoardReport& report, const SourceFile& source);

}  // namespace chessboard::judge
