// A solution's text as it is judged.
#pragma once

#include <string>
#include <string_view>

#include "judge/source.hpp"
#include "languages/language.hpp"

namespace chessboard::languages {

/// It stands above each cell of a notebook.
inline constexpr std::string_view notebook_cell = "# Notebook cell\n";

/// `language` is one of `all_languages`. With `heeds_markers`, the code is only what an editor's
/// plugin would send to LeetCode.
judge::SourceFile source_of(std::string name, std::string code, const Language& language,
                            bool heeds_markers = true);

/// A Jupyter notebook's code cells, as Python's driver takes them. Throws std::runtime_error.
std::string code_of_notebook(const std::string& text);

/// A file's code as it is judged: with plain line ends, and no byte order mark.
std::string plain_code(std::string code);

}  // namespace chessboard::languages
