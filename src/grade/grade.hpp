#pragma once

#include <functional>
#include <map>
#include <optional>
#include <set>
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
  std::set<std::size_t> templates{};    ///< The hashes of the course's own files.
  /// By the hash of a code file, who has handed it in.
  std::map<std::size_t, std::set<const Student*>> owners{};
  /// The command that grades this student again, with another time limit.
  std::function<std::string(const Student&, judge::Seconds)> command_for{};
};

/// The summary of a grade with no score starts so.
inline constexpr std::string_view not_graded = "Not graded. ";

struct Grade {
  std::optional<int> score;  ///< None if the work may be better than what was measured.
  std::string verdict = "nothing-to-judge";
  std::string file{};
  std::string summary{};
  std::string report{};
  std::vector<std::pair<std::string, int>> losses{};  ///< Each reason, with its points.
  std::optional<int> measured{};
  std::vector<std::string> same_as{};  ///< Who else has handed in that file.
};

/// The hash of each code file that can be read.
std::vector<std::size_t> code_of(const Student& student);

/// The same for the course's own file, folder or archive. Throws std::runtime_error.
std::vector<std::size_t> code_of_template(const std::filesystem::path& path);

/// Judges each code file, and takes the best. What goes wrong is in the grade, and not thrown.
Grade grade_of(const Student& student, const Rules& rules, const run::Tick& tick);

}  // namespace chessboard::grade
