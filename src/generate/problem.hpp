// The problem as it is given to learners. Its texts are statement.txt and the folder package/.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "generate/suite.hpp"

namespace chessboard::generate {

/// The statement, with `sign` at the start of each line.
std::string statement_as_comment(std::string_view sign);

/// The files of a Kattis package, all but its data.
std::vector<PackageFile> package_texts();

}  // namespace chessboard::generate
