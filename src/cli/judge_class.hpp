#pragma once

#include "cli/commands.hpp"

namespace chessboard::cli {

/// Judges all the solutions on every core, and prints a row for each, in the order given.
Status judge_class(const JudgeOptions& options, const judge::Settings& settings);

}  // namespace chessboard::cli
