#pragma once

#include <map>
#include <string>

#include "judge/batch.hpp"
#include "run/build.hpp"

namespace chessboard::run {

/// The trace of each crash so far, with its lines, by the addresses of its frames.
using KnownCrashes = std::map<std::string, std::string>;

/// Runs a compiled solution: a function in one process, through its language's driver, and a whole
/// program in one process a board.
judge::Outcome run_batch(const Build& build, const judge::Batch& batch, KnownCrashes& known);

}  // namespace chessboard::run
