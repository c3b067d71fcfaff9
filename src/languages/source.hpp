// A solution's text as it is judged, and the messages about it.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "judge/source.hpp"
#include "languages/language.hpp"

namespace chessboard::languages {

/// It stands above each cell of a notebook.
inline constexpr std::string_view notebook_cell = "# Notebook cell\n";

/// `language` is one of `all_languages`.
judge::SourceFile source_of(std::string name, std::string code, const Language& language);

/// The line of the file `name` that a compiler's messages or the trace of a crash blame.
std::optional<std::size_t> line_blamed_in(std::string_view messages, std::string_view name);

/// A Jupyter notebook's code cells, as Python's driver takes them. Throws std::runtime_error.
std::string code_of_notebook(const std::string& text);

/// A file's code as it is judged: with plain line ends, and no byte order mark.
std::string plain_code(std::string code);

/// What an editor's plugin would send to LeetCode. The other lines stay, empty, for their numbers.
std::string marked_part(const std::string& code);

/// Where `text` next has the file name `name`, and not only the end or the start of a longer one.
std::size_t find_file_name(std::string_view text, std::string_view name, std::size_t from = 0);

}  // namespace chessboard::languages
