// The characters of a text, each taken as the plain one that it stands for.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <string_view>
#include <utility>

#include "stream/source.hpp"

namespace chessboard::text {

constexpr bool is_digit(int byte) { return byte >= '0' && byte <= '9'; }
constexpr bool is_letter(int byte) { return (byte | 0x20) >= 'a' && (byte | 0x20) <= 'z'; }
constexpr bool is_alphanumeric(int byte) { return is_digit(byte) || is_letter(byte); }
constexpr bool is_continuation(int byte) { return (byte & 0xC0) == 0x80; }

constexpr std::size_t count_characters(std::string_view text) {
  std::size_t count = 0;
  for (const char byte : text) count += is_continuation(byte) ? 0U : 1U;
  return count;
}

struct Symbol {
  int plain = 0;          ///< An ASCII character, the first byte of any other, or Source::end.
  std::size_t bytes = 0;  ///< 0 for a control character, or for bytes that are not UTF-8.
};

inline constexpr std::array<std::pair<char, std::string_view>, 11> other_spellings = {
    {{' ', "\f\v\u00A0\u2002\u2003\u2007\u2009\u200B\u202F\u3000\uFEFF"},
     {'"', "“”„"},
     {'\'', "‘’"},
     {',', "，、"},
     {';', "；"},
     {'[', "［【"},
     {']', "］】"},
     {'(', "（"},
     {')', "）"},
     {'{', "｛"},
     {'}', "｝"}}};

/// The character that starts `distance` bytes ahead. Every line end is '\n'.
inline Symbol symbol_at(Source& source, std::size_t distance) {
  const int lead = source.peek(distance);
  if (lead == Source::end || lead == '\t' || lead == '\n') return {lead, 1};
  if (lead >= ' ' && lead < 0x80 && lead != '\\') return {lead, 1};
  const int next = source.peek(distance + 1);
  if (lead == '\r') return {'\n', next == '\n' ? 2U : 1U};
  if (lead == '\\') {
    const auto escaped = std::string_view("[]{}()\"'").find(static_cast<char>(next));
    return escaped == std::string_view::npos ? Symbol{lead, 1} : Symbol{next, 2};
  }
  const auto length = std::max(1U, unsigned(std::countl_one(static_cast<unsigned char>(lead))));
  const std::string_view character = source.ahead(distance + length).substr(distance, length);
  const bool is_utf8 = lead >= 0xC2 && character.size() == length &&
                       count_characters(character) == 1 && lead <= 0xF4;
  if (lead >= 0x80 && !is_utf8) return {};
  for (const auto& [plain, others] : other_spellings) {
    if (others.find(character) != std::string_view::npos) return {plain, length};
  }
  return {lead, is_utf8 ? length : 0};
}

}  // namespace chessboard::text
