#include "judge/source.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>
#include <utility>

#include "format/prose.hpp"

namespace chessboard::judge {

std::size_t SourceFile::own_number(std::size_t line) const {
  const auto next = std::lower_bound(cells.begin(), cells.end(), line);
  return next == cells.begin() ? line : line - next[-1];
}

std::string SourceFile::place_of(std::size_t line) const {
  const auto cell = std::lower_bound(cells.begin(), cells.end(), line) - cells.begin();
  return std::to_string(own_number(line)) + (cell > 0 ? fmt::format(" of code cell {}", cell) : "");
}

std::string_view SourceFile::line(std::size_t number) const {
  std::string_view rest = code;
  for (std::size_t k = 1; k < number && !rest.empty(); ++k) format::take_until(rest, '\n');
  return format::take_until(rest, '\n');
}

std::string SourceFile::excerpt(std::size_t number) const {
  constexpr std::size_t longest_line = 100;
  constexpr std::size_t longest_gap = 3;
  std::set<std::size_t> shown = {number};
  for (const auto& [head, branch] : outline().conditions) {
    for (std::size_t k = head.first; k <= head.last && branch.has(number); ++k) shown.insert(k);
  }
  // A few lines between are easier to read than a jump.
  for (auto at = shown.begin(); *at < *shown.rbegin(); ++at) {
    if (*std::next(at) - *at <= longest_gap) shown.insert(*at + 1);
  }
  const auto indent_of = [](std::string_view text) {
    return std::min(text.find_first_not_of(" \t"), text.size());
  };
  const std::size_t indent = indent_of(line(*shown.begin()));
  std::string text;
  for (const std::size_t k : shown) {
    const std::string_view whole = line(k);
    text +=
        fmt::format("{:{}} | {:.{}}\n", own_number(k), std::to_string(own_number(number)).size(),
                    whole.substr(std::min(indent, indent_of(whole))), longest_line);
  }
  return text;
}

bool SourceFile::is_in_statement_at(std::size_t start, std::size_t line) const {
  const std::set<std::size_t>& statements = outline().statements;
  return start <= line && statements.upper_bound(start) == statements.upper_bound(line);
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
    if (format::mentions(text, {bytes})) return name;
  }
  return "";
}

}  // namespace chessboard::judge
