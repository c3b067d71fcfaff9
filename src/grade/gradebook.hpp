// What `grade` writes.
#pragma once

#include <set>
#include <string>

#include "grade/grade.hpp"

namespace chessboard::grade {

/// The start of grades.csv.
std::string gradebook_header();
std::string gradebook_row(const Student& student, const Grade& grade);

/// The start of upload.csv.
std::string upload_header(Importer importer);
std::string upload_row(Importer importer, const Student& student, const Grade& grade);

std::string feedback_text(const Student& student, const Grade& grade);

/// Gives each student a file name that no other has, even on Windows.
class FeedbackNames {
 public:
  std::string next(const Student& student);

 private:
  std::set<std::string> taken_;
};

}  // namespace chessboard::grade
