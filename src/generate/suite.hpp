#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace chessboard::generate {

struct PackageFile {
  std::string path;  ///< Such as "data/secret/017-n4-solved.in".
  std::string text;
};

/// The files of a Kattis `data` folder: at most 200 pairs of input and answer.
std::vector<PackageFile> suite(std::uint64_t seed);

}  // namespace chessboard::generate
