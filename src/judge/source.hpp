#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace chessboard::judge {

/// A solution's text, with what its language's rules read from it.
struct SourceFile {
  std::string name{};
  std::string code{};
  std::string function = "movesToChessboard";  ///< As its language spells that.
  /// Of the functions that it defines, the one whose name is most like that.
  std::optional<std::string> nearest_function{};
  /// For a line, that of the `if`, `else` or `except` under which it stands.
  std::map<std::size_t, std::size_t> conditions{};
  bool is_starter = false;   ///< But for comments and spaces.
  bool needs_marks = false;  ///< Its driver cannot follow a call by itself.

  /// The text of a line, counted from 1.
  [[nodiscard]] std::string_view line(std::size_t number) const;
  /// That line with its number, below those of its condition.
  [[nodiscard]] std::string excerpt(std::size_t number) const;
};

/// Such as "a no-break space (U+00A0)", or nothing.
std::string_view invisible_character_in(std::string_view text);

}  // namespace chessboard::judge
