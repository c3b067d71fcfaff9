// What a compiler's messages, or the trace of a crash, say about the learner's file.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace chessboard::languages {

/// The line of the file `name` that they blame. With `takes_notes`, a mere note will do.
std::optional<std::size_t> line_blamed_in(std::string_view messages, std::string_view name,
                                          bool takes_notes = false);

/// The words of the first error, without its place.
std::string first_error_in(std::string_view messages, std::string_view name);

/// Where `text` next has the file name `name`, and not only the end or the start of a longer one.
std::size_t find_file_name(std::string_view text, std::string_view name, std::size_t from = 0);

}  // namespace chessboard::languages
