#include "languages/errors.hpp"

#include <algorithm>
#include <cctype>
#include <regex>

#include "format/prose.hpp"

namespace chessboard::languages {

using format::mentions;
using format::take_until;
constexpr auto none = std::string_view::npos;

std::optional<std::size_t> line_blamed_in(std::string_view messages, std::string_view name,
                                          bool takes_notes) {
  std::optional<std::size_t> blamed;
  while (!messages.empty()) {
    const std::string_view message = take_until(messages, '\n');
    const std::size_t at = find_file_name(message, name);
    // For an error inside a template, Clang gives the learner's line only in a note.
    const bool is_remark =
        mentions(message, {": warning:"}) ||
        (mentions(message, {": note:"}) && !takes_notes && !message.ends_with("requested here"));
    if (at == none || is_remark) continue;
    std::string_view rest = message.substr(at + name.size());
    // Python lists the innermost call last, and the other languages list it first.
    const bool is_python = rest.starts_with("\", line ");
    rest.remove_prefix(std::min<std::size_t>(is_python ? 8 : 1, rest.size()));
    const auto number =
        format::number_in<std::size_t>(rest.substr(0, rest.find_first_not_of("0123456789")));
    if (number && (is_python || !blamed)) blamed = number;
  }
  return blamed;
}

std::string first_error_in(std::string_view messages, std::string_view name) {
  constexpr std::size_t longest_read = 1000;
  static const std::regex error(
      R"((?:^|: )(?:fatal )?error(?:\[\w+\]| TS\d+)?: (.+)|^(\w*Error: .+))");
  static const std::regex placed(R"(^[:\d]*: (.+))");  // Go's errors have only their place.
  std::string unnamed;
  while (!messages.empty()) {
    const std::string line(take_until(messages, '\n').substr(0, longest_read));
    std::smatch match;
    if (mentions(line, {"undefined reference to "})) return line.substr(line.find("undefined ref"));
    if (std::regex_search(line, match, error)) return match.format("$1$2");
    const std::string rest = line.starts_with(name) ? line.substr(name.size()) : "";
    if (unnamed.empty() && std::regex_search(rest, match, placed)) unnamed = match.str(1);
  }
  return unnamed;
}

std::size_t find_file_name(std::string_view text, std::string_view name, std::size_t from) {
  const auto continues_name = [&](std::size_t at) {
    if (at >= text.size()) return false;
    const auto letter = static_cast<unsigned char>(text[at]);
    return std::isalnum(letter) != 0 || letter >= 0x80 || mentions("_$-/", {text.substr(at, 1)});
  };
  std::size_t at = text.find(name, from);
  while (at != none && (continues_name(at - 1) || continues_name(at + name.size()))) {
    at = text.find(name, at + 1);
  }
  return at;
}

}  // namespace chessboard::languages
