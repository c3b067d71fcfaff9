#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "grade/students.hpp"
#include "run/judge.hpp"

namespace chessboard::grade {

struct Rules {
  judge::Settings settings;
  std::optional<judge::Form> form;
  std::optional<run::Sandbox> sandbox;  ///< Without the student's own files.
  std::string file_pattern{};           ///< Of the files that count. Empty for all.
  /// By the hash of a code file, who has handed it in.
  std::map<std::size_t, std::vector<const Student*>> owners{};
  /// The command that grades this student again, with another time limit.
  std::function<std::string(const Student&, judge::Seconds)> command_for{};
};

struct Grade {
  std::optional<int> score;  ///< None if the work may be better than what was measured.
  std::string verdict = "nothing-to-judge";
  std::string file{};
  std::string summary{};
  std::string report{};
  std::vector<judge::Loss> losses{};
};

/// The hash of each code file that can be read.
std::vector<std::size_t> code_of(const Student& student);

/// Judges each code file, and takes the best. What goes wrong is in the grade, and not thrown.
Grade grade_of(const Student& student, const Rules& rules, const run::Tick& tick);

}  // namespace chessboard::grade
