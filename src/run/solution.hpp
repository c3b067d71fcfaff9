#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "judge/batch.hpp"
#include "judge/source.hpp"
#include "languages/language.hpp"
#include "run/sandbox.hpp"

namespace chessboard::run {

inline constexpr std::size_t max_code_bytes = std::size_t{1} << 20;

struct Solution {
  judge::SourceFile source;
  std::filesystem::path path;  ///< Absolute, with no link on the way to its folder.
  Language language;
  std::vector<judge::Form> forms;  ///< Those that it may have, the likelier first.
  Words words{};                   ///< Of its code, without the comments.
  std::optional<Sandbox> sandbox{};
};

/// A file in no language of ours is run as it is. Throws std::runtime_error, with the file's name,
/// if it cannot be a solution.
Solution read_solution(const std::string& name, std::optional<judge::Form> asked);

/// Whether it has its run bit, and starts as a script or a compiled program does.
bool is_program(const std::filesystem::path& path);

}  // namespace chessboard::run
