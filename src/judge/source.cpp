#include "judge/source.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <numeric>
#include <utility>
#include <vector>

#include "format/prose.hpp"

namespace chessboard::judge {
namespace {

using format::mentions;
using format::take_until;
using Tokens = std::vector<std::string_view>;
constexpr auto none = std::string_view::npos;

bool is_name_part(unsigned char c) { return std::isalnum(c) != 0 || c == '_' || c >= 0x80; }

std::string_view unindented(std::string_view line) {
  return line.substr(std::min(line.find_first_not_of(" \t"), line.size()));
}

/// Names, and single signs. Lines that are comments are left out.
Tokens tokens_of(std::string_view code) {
  Tokens tokens;
  while (!code.empty()) {
    std::string_view line = unindented(take_until(code, '\n'));
    if (line.find_first_of("#/*") == 0) continue;
    for (; !line.empty(); line = unindented(line.substr(tokens.back().size()))) {
      const auto length = std::find_if_not(line.begin(), line.end(), is_name_part) - line.begin();
      tokens.push_back(line.substr(0, std::max<std::size_t>(1, static_cast<std::size_t>(length))));
    }
  }
  return tokens;
}

bool is_one_of(std::string_view token, const Tokens& choices) {
  return std::count(choices.begin(), choices.end(), token) > 0;
}

/// Whether a function starts here, as `function`, `lambda`, `x =>` and `(x, y) =>` do.
bool starts_function(const Tokens& tokens, std::size_t at) {
  if (is_one_of(tokens[at], {"function", "async", "lambda"})) return true;
  int depth = 0;
  do {
    depth += tokens[at] == "(" ? 1 : 0;
    depth -= tokens[at] == ")" ? 1 : 0;
  } while (++at < tokens.size() && depth > 0);
  if (at + 1 >= tokens.size()) return false;
  const bool has_return_type = tokens[at - 1] == ")" && tokens[at] == ":";
  return has_return_type || (tokens[at] == "=" && tokens[at + 1] == ">");
}

/// As in `def name(` or `const name = function`.
bool defines_function(const Tokens& tokens, std::size_t at) {
  if (!is_name_part(static_cast<unsigned char>(tokens[at][0]))) return false;
  if (is_one_of(tokens[at], {"main", "__init__"})) return false;
  if (tokens[at + 1] == "(") {
    return is_one_of(tokens[at - 1], {"def", "function", "func", "fn", "int"});
  }
  return tokens[at + 1] == "=" && starts_function(tokens, at + 2);
}

std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), std::size_t{0});
  for (const char letter : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t k = 1; k < row.size(); ++k) {
      const std::size_t replaced = diagonal + (letter == b[k - 1] ? 0 : 1);
      diagonal = std::exchange(row[k], std::min({replaced, row[k] + 1, row[k - 1] + 1}));
    }
  }
  return row.back();
}

/// The indexes of the lines with the condition that the line at `index` stands under.
std::vector<std::size_t> conditions_over(std::size_t index, const Tokens& lines) {
  const auto indent_of = [](std::string_view line) {
    return line.size() - unindented(line).size();
  };
  std::vector<std::size_t> found;
  std::size_t indent = indent_of(lines[index]);
  for (std::size_t k = index; k-- > 0;) {
    Tokens words = tokens_of(lines[k]);
    std::erase_if(words, [](std::string_view word) { return word == "{" || word == "}"; });
    if (words.empty() || indent_of(lines[k]) >= indent) continue;
    if (!is_one_of(words[0], {"if", "elif", "else", "except", "catch", "case", "default"})) break;
    // A long condition goes on in the next line.
    if (k + 1 < index && found.empty() &&
        is_one_of(words.back(), {"|", "&", "or", "and", "(", ",", "\\"}))
      found.push_back(k + 1);
    found.insert(found.begin(), k);
    // A bare `else` says nothing without its `if`.
    if (words[0] != "else" || (words.size() > 1 && words[1] == "if")) break;
    indent = indent_of(lines[k]) + 1;
  }
  return found;
}

}  // namespace

std::string SourceFile::excerpt(std::size_t number) const {
  constexpr std::size_t longest_line = 100;
  Tokens lines;
  for (std::string_view rest = code; !rest.empty();) lines.push_back(take_until(rest, '\n'));
  if (number == 0 || number > lines.size()) return "";
  std::vector<std::size_t> shown = conditions_over(number - 1, lines);
  shown.push_back(number - 1);
  const std::size_t indent = lines[shown[0]].size() - unindented(lines[shown[0]]).size();
  std::string text;
  for (const std::size_t k : shown) {
    const std::string_view line =
        lines[k].substr(std::min(indent, lines[k].size() - unindented(lines[k]).size()));
    text +=
        fmt::format("{:{}} | {:.{}}\n", k + 1, std::to_string(number).size(), line, longest_line);
  }
  return text;
}

std::string_view SourceFile::line(std::size_t number) const {
  std::string_view rest = code;
  for (std::size_t k = 1; k < number && !rest.empty(); ++k) take_until(rest, '\n');
  return unindented(take_until(rest, '\n'));
}

bool SourceFile::is_starter() const {
  return !starter.empty() && tokens_of(code) == tokens_of(starter);
}

std::optional<std::string> SourceFile::nearest_function() const {
  const Tokens tokens = tokens_of(code);
  std::optional<std::string> nearest;
  std::size_t least = none;
  for (std::size_t at = 1; at + 2 < tokens.size(); ++at) {
    if (!defines_function(tokens, at)) continue;
    if (const std::size_t distance = edit_distance(tokens[at], function); distance < least) {
      least = distance;
      nearest = tokens[at];
    }
  }
  return nearest;
}

std::optional<std::size_t> SourceFile::line_blamed_in(std::string_view messages) const {
  std::optional<std::size_t> blamed;
  while (!messages.empty()) {
    const std::string_view message = take_until(messages, '\n');
    const std::size_t at = find_file_name(message, name);
    // For an error inside a template, Clang gives the learner's line only in a note.
    const bool is_remark =
        mentions(message, {": warning:", ": note:"}) && !message.ends_with("requested here");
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

std::string_view invisible_character_in(std::string_view text) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 6> characters = {{
      {"\u00A0", "a no-break space (U+00A0)"},
      {"\u202F", "a narrow no-break space (U+202F)"},
      {"\u3000", "a wide space (U+3000)"},
      {"\u200B", "a zero-width space (U+200B)"},
      {"\u2060", "a word joiner (U+2060)"},
      {"\uFEFF", "a zero-width no-break space (U+FEFF)"},
  }};
  for (const auto& [bytes, name] : characters) {
    if (mentions(text, {bytes})) return name;
  }
  return "";
}

std::string plain_code(std::string code) {
  if (code.starts_with("\uFEFF")) code.erase(0, 3);
  format::replace_all(code, "\r\n", "\n");
  format::replace_all(code, "\r", "\n");
  return code;
}

std::string marked_part(const std::string& code) {
  const auto starts = [](std::string_view text) {
    return mentions(text, {"@lc code=start", "@lc code=begin"});
  };
  if (!starts(code)) return code;
  std::string part;
  bool is_inside = false;
  for (std::string_view rest = code; !rest.empty(); part += '\n') {
    if (const std::string_view line = take_until(rest, '\n'); mentions(line, {"@lc code="})) {
      is_inside = starts(line);
    } else if (is_inside) {
      part += line;
    }
  }
  return part;
}

std::size_t find_file_name(std::string_view text, std::string_view name, std::size_t from) {
  const auto continues_name = [&](std::size_t at) {
    return at < text.size() && (is_name_part(static_cast<unsigned char>(text[at])) ||
                                text[at] == '-' || text[at] == '/');
  };
  std::size_t at = text.find(name, from);
  while (at != none && (continues_name(at - 1) || continues_name(at + name.size()))) {
    at = text.find(name, at + 1);
  }
  return at;
}

}  // namespace chessboard::judge
