#pragma once

#include "judge/trial.hpp"

namespace chessboard::judge {

/// From 0 to 99, for a solution that was not accepted.
int score_of(const Trials& planned);

}  // namespace chessboard::judge
