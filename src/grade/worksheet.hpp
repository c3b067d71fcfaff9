#pragma once

#include <optional>
#include <string>
#include <vector>

#include "grade/students.hpp"
#include "grade/table.hpp"

namespace chessboard::grade {

/// The grading worksheet that Moodle gives a teacher. Only Moodle knows each student's ID, the
/// maximum grade and the dates, and it skips a row in which one of those is wrong.
class Worksheet {
 public:
  struct Row {
    std::string id;
    std::string name;
    std::string group;
    std::string grade;  ///< The one that Moodle has.
    std::string maximum;
    std::string modified;
    bool is_locked = false;
    bool is_late = false;

    /// `score` is out of 100.
    [[nodiscard]] std::string grade_for(double score) const;
  };

  /// Throws std::runtime_error, with the file's name, if it is no such worksheet.
  Worksheet(const std::string& text, const std::string& file);

  /// The row with both the ID and the name. For a group, those of its members.
  [[nodiscard]] std::vector<const Row*> rows_of(const Person& person) const;

  /// An upload has only these columns. Moodle would save one of comments over the teacher's own.
  [[nodiscard]] const std::string& upload_header() const { return upload_header_; }
  [[nodiscard]] static std::string upload_line(const Row& row, double score);

 private:
  std::vector<Row> rows_;
  std::string upload_header_;
};

}  // namespace chessboard::grade
