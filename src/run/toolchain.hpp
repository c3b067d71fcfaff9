// Where a language's programs and packages are installed.
#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "languages/language.hpp"

namespace chessboard::run {

using languages::Language;
using languages::Words;

/// Called every few milliseconds with what is going on. It may throw to stop the judge.
using Tick = std::function<void(std::string_view activity)>;

/// What a sandbox needs, to run the programs that would run without it.
struct Toolchain {
  std::filesystem::path program;               ///< The main one, unless a folder's bin/ has it.
  std::vector<std::filesystem::path> folders;  ///< In the order in which to search their bin/.
  Words environment;
};

/// Throws std::system_error if PATH does not have it.
std::filesystem::path find_program(const std::string& name);

/// Throws as above. A script gets the toolchain of one of our languages, or none.
Toolchain toolchain_of(const Language& language, const Tick& tick);

}  // namespace chessboard::run
