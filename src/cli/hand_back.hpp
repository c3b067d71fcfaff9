#pragma once

#include <functional>
#include <string>

#include "cli/commands.hpp"
#include "grade/gradebook.hpp"

namespace chessboard::cli {

/// The text of a worksheet that fits this export. Throws std::runtime_error.
std::string worksheet_in(const std::string& file, grade::Importer importer);

/// Makes the files that go back from the text of grades.csv, and has `write` put them in the
/// folder. Then it tells the teacher what is left to do.
Status hand_back(const HandBackOptions& options, grade::Record record, const std::string& grades,
                 const std::function<void(const grade::Files&)>& write);

}  // namespace chessboard::cli
