// The English of messages.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace chessboard::format {

/// "1 row", "2 rows".
std::string counted(std::uint64_t count, std::string_view noun);

/// `text` broken at spaces into lines of at most `width` bytes, where its words allow.
std::vector<std::string_view> wrap(std::string_view text, std::size_t width);

void replace_all(std::string& text, std::string_view from, std::string_view to);

}  // namespace chessboard::format
