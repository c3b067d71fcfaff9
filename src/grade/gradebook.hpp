#pragma once

#include <optional>
#include <vector>

#include "grade/grade.hpp"
#include "grade/worksheet.hpp"

namespace chessboard::grade {

/// grades.csv, the feedback, and what the course system takes. Each student has one grade.
Files gradebook(const std::vector<const Student*>& students, const std::vector<Grade>& grades,
                Importer importer, std::optional<Worksheet> worksheet);

}  // namespace chessboard::grade
