#pragma once

#include <optional>
#include <string>

#include "grade/students.hpp"
#include "run/judge.hpp"

namespace chessboard::grade {

struct Rules {
  judge::Settings settings;
  std::optional<judge::Form> form;
  std::optional<run::Sandbox> sandbox;  ///< Without the student's own files.
};

struct Grade {
  std::optional<int> score;  ///< None if the work may be better than what was measured.
  std::string verdict = "nothing-to-judge";
  std::string file{};
  std::string summary{};
  std::string report{};
};

/// Picks the student's solution, and judges it. What goes wrong is in the grade, and not thrown.
Grade grade_of(const Student& student, const Rules& rules, const run::Tick& tick);

}  // namespace chessboard::grade
