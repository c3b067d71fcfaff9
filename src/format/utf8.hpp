#pragma once

#include <string>
#include <string_view>

namespace chessboard::format {

/// `text` with all escaped that is not UTF-8, or is a control character other than a line end or
/// tab.
std::string printable(std::string_view text);

/// All of `text` before the first byte that is not part of a whole UTF-8 character.
std::string_view valid_utf8_start(std::string_view text);

/// Empty unless `text` starts with a whole UTF-8 character.
std::string_view first_character(std::string_view text);

}  // namespace chessboard::format
