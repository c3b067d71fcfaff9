#pragma once

#include <filesystem>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "grade/archive.hpp"
#include "grade/layout.hpp"

namespace chessboard::grade {

/// What handing back needs to know of a student.
struct Person {
  std::string name;
  std::string id;               ///< Empty where the export has none.
  std::string feedback_name{};  ///< In a zip that the course system takes. It may take none.
  bool is_feedback_a_notebook = false;  ///< It will be opened as one.
};

struct Student : Person {
  std::vector<Entry> entries;  ///< Under the names that the student gave them.
  bool is_late = false;
  /// With several attempts, each has a folder. These are their times, where known, as text that
  /// sorts.
  std::map<std::string, std::string> attempts{};

  /// Whether the first file is known to be from an earlier attempt than the second.
  [[nodiscard]] bool is_older(const std::filesystem::path& file,
                              const std::filesystem::path& other) const;
};

/// Each entry of an export is in exactly one student's entries, or in `left_out`.
struct Roster {
  std::vector<Student> students;  ///< In order of name.
  std::set<std::string> left_out;
  Importer importer = Importer::none;
  bool takes_feedback = false;
};

/// With an empty `layout`, the names must leave no doubt. Throws std::runtime_error.
Roster roster_of(const std::filesystem::path& export_path, std::string_view layout);

}  // namespace chessboard::grade
