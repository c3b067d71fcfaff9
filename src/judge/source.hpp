// The little that the judge reads from a solution's text, and from messages about it.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace chessboard::judge {

struct SourceFile {
  std::string name{};
  std::string code{};
  std::string function = "movesToChessboard";  ///< As its language spells that.
  std::string starter{};                       ///< Of its language.
  bool needs_marks = false;                    ///< Its driver cannot follow a call by itself.

  /// The text of a line, counted from 1, without its indent.
  [[nodiscard]] std::string_view line(std::size_t number) const;
  /// That line with its number, below those of the `if`, `else` or `except` that it stands under.
  [[nodiscard]] std::string excerpt(std::size_t number) const;
  /// Whether it differs from the starter only in comments and spaces.
  [[nodiscard]] bool is_starter() const;
  /// Of the functions that it defines, the one whose name is most like `function`.
  [[nodiscard]] std::optional<std::string> nearest_function() const;
  /// The line that a compiler's messages or the trace of a crash blame.
  [[nodiscard]] std::optional<std::size_t> line_blamed_in(std::string_view messages) const;
};

/// Such as "a no-break space (U+00A0)", or nothing.
std::string_view invisible_character_in(std::string_view text);

/// A file's code as it is judged: with plain line ends, and no byte order mark.
std::string plain_code(std::string code);

/// What an editor's plugin would send to LeetCode. The other lines stay, empty, for their numbers.
std::string marked_part(const std::string& code);

/// Where `text` next has the file name `name`, and not only the end or the start of a longer one.
std::size_t find_file_name(std::string_view text, std::string_view name, std::size_t from = 0);

}  // namespace chessboard::judge
