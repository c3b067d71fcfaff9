#pragma once

#include <span>

#include "judge/report.hpp"
#include "judge/run/runner.hpp"

namespace chessboard::judge {

/// Runs a compiled solution on all the boards, smallest first, and reports on the first that it
/// fails, with its profile and a diagnosis.
Report examine(const Build& build, std::span<const Board> boards, TimeLimits limits);

/// Runs it on each board alone, and reports on each.
Report try_each(const Build& build, std::span<const Board> boards, TimeLimits limits);

}  // namespace chessboard::judge
