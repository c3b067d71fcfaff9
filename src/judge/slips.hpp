// Slips of programming: answers that say nothing of the method.
#pragma once

#include <optional>
#include <string>

#include "judge/batch.hpp"
#include "judge/trial.hpp"

namespace chessboard::judge {

struct Slip {
  std::string words;
  /// It explains only the boards whose value is no answer, and others may fail too.
  bool is_about_values = false;
  /// The values are still counts, such as 2.0 or 1.5, so they may show a mistake in the method.
  bool keeps_counts = false;
};

/// Whether it gave a value, but not an integer that a board of its size can have.
bool is_no_answer(const Trial& trial);

/// Whether the answer is a number that no board of its size can have.
bool is_garbage(const Trial& trial);

/// Whether two or more boards were tried, and all got the same answer.
bool is_constant(const Trials& trials);

/// The slip that the answers show, if any.
std::optional<Slip> find_slip(const Trials& trials, Form form);

}  // namespace chessboard::judge
