#pragma once

#include <string>

#include "judge/trial.hpp"

namespace chessboard::judge {

/// Of these answers, the wrong one to show: a small one, of the kind that fails most. Only
/// those in `weighed` say which kind that is, so the choice does not depend on the time left.
const Trial& leading_failure(const Trials& answered, const Trials& weighed);

/// Which boards get wrong answers, the largest failure first, and what is right. `telling` are
/// those of `planned` whose answers say something about the method.
std::string diagnose(const Trials& planned, const Trials& telling);

/// Only the classic mistakes whose answers it gives.
std::string named_mistakes(const Trials& trials);

/// The largest size up to which all of them were tried and right, if it is below a failure.
std::optional<std::size_t> size_that_is_right(const Trials& planned);

}  // namespace chessboard::judge
