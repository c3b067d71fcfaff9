// Choosing what a report says beyond its verdict.
#pragma once

#include <array>
#include <optional>
#include <string>

#include "judge/report.hpp"
#include "judge/trial.hpp"

namespace chessboard::judge {

/// What came of running the board that is shown again.
struct Reruns {
  std::optional<BoardReport> alone;  ///< Only if it had another result then.
  bool fails_after_same_calls = false;
  std::optional<std::array<std::string, 2>> by_chance;  ///< Two answers to the very same calls.
};

/// Sets the slip, the diagnosis and the sizes that finish, and notes the boards that were skipped.
void explain(const Trials& planned, const Trial& shown, const Reruns& reruns, Form form,
             Report& report);

/// Makes the headline: the first error and its line, or a cause that the compiler cannot show.
void explain_compile_error(Report& report);

/// How many boards passed, at which sizes, and up to which size they were all the boards.
std::string what_accepted_covers(const Trials& planned, Form form);

}  // namespace chessboard::judge
