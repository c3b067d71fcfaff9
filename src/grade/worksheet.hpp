#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "grade/students.hpp"

namespace chessboard::grade {

/// The grading worksheet that Moodle gives a teacher. Only Moodle knows each student's ID, the
/// maximum grade and the dates, and it skips a row in which one of those is wrong.
class Worksheet {
 public:
  /// Throws std::runtime_error, with the file's name, if it is no such worksheet.
  explicit Worksheet(const std::string& file);

  /// Whether a row has both the student's ID and their name.
  [[nodiscard]] bool has(const Student& student) const { return row_of(student) > 0; }
  /// Fills in that row, if there is one. `score` is out of 100.
  void enter(const Student& student, int score);
  [[nodiscard]] std::string text() const;

 private:
  using Row = std::vector<std::string>;

  [[nodiscard]] std::size_t column(std::string_view title) const;
  [[nodiscard]] std::size_t row_of(const Student& student) const;

  std::vector<Row> rows_;  // The header is the first.
};

/// In quotes, and such that no spreadsheet takes it for a formula.
std::string csv_text(std::string_view text);

}  // namespace chessboard::grade
