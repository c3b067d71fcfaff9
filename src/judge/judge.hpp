#pragma once

#include "judge/boards.hpp"
#include "judge/report.hpp"
#include "judge/run/build.hpp"

namespace chessboard::judge {

struct Settings {
  Sizes sizes{};
  Seconds time_limit{2};        ///< For one board. The whole run has ten times as long.
  std::vector<Board> boards{};  ///< The learner's own, in place of ours.
};

/// Finds the smallest board on which the solution fails.
/// Throws std::runtime_error if the fault is not the solution's, as when a compiler is missing.
Report judge(const Solution& solution, const Settings& settings, const Tick& tick);

}  // namespace chessboard::judge
