#pragma once

#include <map>
#include <string>

#include "grade/grade.hpp"

namespace chessboard::grade {

/// By path: grades.csv, any upload.csv, and the feedback. `grades` are in the roster's order.
std::map<std::string, std::string> gradebook(const Roster& roster,
                                             const std::vector<Grade>& grades);

}  // namespace chessboard::grade
