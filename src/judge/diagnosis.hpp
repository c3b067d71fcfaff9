#pragma once

#include <string>

#include "judge/trial.hpp"

namespace chessboard::judge {

/// Which part of the method fails, and where to look. The part that decides `shown` comes first.
/// `is_complete` says that no board was left out.
std::string diagnose(const Trials& trials, const Trial& shown, bool is_complete);

/// Only the classic mistakes that the answers prove.
std::string named_mistakes(const Trials& trials);

}  // namespace chessboard::judge
