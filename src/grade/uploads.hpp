// What goes back to the students, and to the course system.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "grade/gradebook.hpp"

namespace chessboard::grade {

struct Uploads {
  Files files;  ///< feedback/, and upload.csv and feedback.zip where the system takes them.
  /// For each mark, what the teacher must see to. Most have nothing.
  std::vector<std::vector<std::string>> concerns;
};

/// With `replaces_grades`, our own score too replaces a grade that the worksheet has.
Uploads uploads_for(const Record& record, const std::vector<Decision>& decisions,
                    bool replaces_grades);

/// The same in every release.
std::uint64_t checksum_of(std::string_view bytes);

}  // namespace chessboard::grade
