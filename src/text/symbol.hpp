// Kinds of character, and the characters that stand for plain ones.
#pragma once

#include <array>
#include <string_view>
#include <utility>

namespace chessboard::text {

constexpr bool is_digit(int byte) { return byte >= '0' && byte <= '9'; }
constexpr bool is_letter(int byte) { return (byte | 0x20) >= 'a' && (byte | 0x20) <= 'z'; }
constexpr bool is_alphanumeric(int byte) { return is_digit(byte) || is_letter(byte); }

/// Unlike utf8::distance, this takes any bytes: a title or a comment may be in another encoding.
constexpr std::size_t count_characters(std::string_view text) {
  std::size_t count = 0;
  for (const char byte : text) count += (byte & 0xC0) == 0x80 ? 0U : 1U;
  return count;
}

inline constexpr std::array<std::pair<char, std::string_view>, 12> other_spellings = {
    {{' ', "\f\v\u00A0\u2002\u2003\u2007\u2009\u200B\u202F\u3000\uFEFF"},
     {'"', "“”„"},
     {'\'', "‘’"},
     {',', "，、"},
     {';', "；"},
     {'|', "│┃║"},
     {'[', "［【"},
     {']', "］】"},
     {'(', "（"},
     {')', "）"},
     {'{', "｛"},
     {'}', "｝"}}};

}  // namespace chessboard::text
