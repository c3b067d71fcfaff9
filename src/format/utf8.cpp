#include "format/utf8.hpp"

#include <fmt/format.h>
#include <utf8/checked.h>

#include <algorithm>

namespace chessboard::format {
namespace {

/// The bytes in the first character, or 0 if it is a control character or is not UTF-8.
std::size_t printable_length(std::string_view text) {
  const std::string_view character = first_character(text);
  const bool is_control = character < " " || (character >= "\x7F" && character < "\u00A0");
  return !is_control || character == "\n" || character == "\t" ? character.size() : 0;
}

}  // namespace

std::string printable(std::string_view text) {
  std::string result;
  while (!text.empty()) {
    const std::size_t length = printable_length(text);
    result += length > 0 ? std::string(text.substr(0, length))
                         : fmt::format("\\x{:02x}", static_cast<unsigned char>(text[0]));
    text.remove_prefix(std::max<std::size_t>(length, 1));
  }
  return result;
}

std::string_view valid_utf8_start(std::string_view text) {
  return text.substr(0, utf8::find_invalid(text));
}

std::string_view first_character(std::string_view text) {
  const std::string_view start = valid_utf8_start(text.substr(0, 4));
  std::string_view::iterator end = start.begin();
  if (!start.empty()) utf8::next(end, start.end());
  return start.substr(0, static_cast<std::size_t>(end - start.begin()));
}

}  // namespace chessboard::format
