#pragma once

#include <string>

#include "judge/mistakes.hpp"

namespace chessboard::judge {

/// What the trials show of a solution that failed some of them, and where to look. They are in
/// order of size.
std::string diagnose(const Trials& trials);

}  // namespace chessboard::judge
