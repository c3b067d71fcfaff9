// The problem as it is given to learners. Its texts are statement.txt and the folder package/.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>

namespace chessboard::generate {

/// The statement, with `sign` at the start of each line.
std::string statement_as_comment(std::string_view sign);

/// A Kattis package's `data` folder, by path: at most 200 pairs of input and answer.
std::map<std::string, std::string> package_data(std::uint64_t seed);
/// The rest of the package.
std::map<std::string, std::string> package_texts();

}  // namespace chessboard::generate
