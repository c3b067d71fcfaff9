#include "format/prose.hpp"

#include <fmt/format.h>
#include <utf8/checked.h>

#include <cctype>
#include <cstdlib>

namespace chessboard::format {
namespace {

/// The bytes in the first character, or 0 if it is a control character or is not UTF-8.
std::size_t printable_length(std::string_view text) {
  const std::string_view character = first_character(text);
  const bool is_control = character < " " || (character >= "\x7F" && character < "\u00A0");
  return !is_control || character == "\n" || character == "\t" ? character.size() : 0;
}

}  // namespace

std::string counted(std::uint64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::vector<std::string_view> wrap(std::string_view text, std::size_t width) {
  std::vector<std::string_view> lines;
  while (text.size() > width) {
    const std::size_t space = text.rfind(' ', width);
    if (space == std::string_view::npos) break;
    lines.push_back(text.substr(0, space));
    text.remove_prefix(space + 1);
  }
  lines.push_back(text);
  return lines;
}

std::string shell_word(std::string word) {
  const auto is_plain = [](unsigned char c) {
    return std::isalnum(c) != 0 || c == '.' || c == '/' || c == '_' || c == '-';
  };
  if (!word.empty() && std::all_of(word.begin(), word.end(), is_plain)) return word;
  replace_all(word, "'", R"('\'')");
  return fmt::format("'{}'", word);
}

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

std::string lower_case(std::string text) {
  for (char& letter : text) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return text;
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

// The library of emscripten 3.1.6 has no from_chars for double.
std::optional<double> decimal_in(std::string_view text) {
  if (text.empty() || text.find_first_not_of("0123456789+-.eE") != std::string_view::npos)
    return std::nullopt;
  const std::string terminated(text);
  char* end = nullptr;
  const double number = std::strtod(terminated.c_str(), &end);
  return *end == '\0' ? std::optional(number) : std::nullopt;
}

void replace_all(std::string& text, std::string_view from, std::string_view to) {
  std::string result;
  std::size_t done = 0;
  for (std::size_t at = 0; (at = text.find(from, done)) != std::string::npos;) {
    result.append(text, done, at - done).append(to);
    done = at + from.size();
  }
  text = result.append(text, done);
}

}  // namespace chessboard::format
