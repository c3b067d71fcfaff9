// What `grade` has measured, and what the teacher makes of it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "grade/grade.hpp"

namespace chessboard::grade {

struct Mark {
  Person person;
  Grade grade;
};

/// All that `hand-back` needs beside grades.csv. It is stored as record.json.
struct Record {
  Importer importer = Importer::none;
  bool takes_feedback = false;
  std::string worksheet{};  ///< Its text, if there is one.
  std::vector<Mark> marks{};
  /// The checksum of each file that was handed back last, to see if someone has changed it.
  std::map<std::string, std::uint64_t> written{};
};

std::string to_json(const Record& record);
/// Throws std::runtime_error.
Record record_in(const std::string& json);

/// grades.csv. `is_late` has one for each mark.
std::string grades_table(const Record& record, const std::vector<bool>& is_late);

struct Decision {
  std::optional<double> score;
  std::string comment;
};

/// One for each mark, from grades.csv. Throws std::runtime_error.
std::vector<Decision> decisions_in(const std::string& text, const Record& record);

}  // namespace chessboard::grade
