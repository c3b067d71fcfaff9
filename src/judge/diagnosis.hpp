#pragma once

#include <string>

#include "judge/trial.hpp"

namespace chessboard::judge {

/// Which boards it fails on, and how. The part that decides `shown` comes first.
/// `is_complete` says that no board was left out.
std::string diagnose(const Trials& trials, const Trial& shown, bool is_complete);

/// Only the classic mistakes whose answers it gives.
std::string named_mistakes(const Trials& trials);

}  // namespace chessboard::judge
