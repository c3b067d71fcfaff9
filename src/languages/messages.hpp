// Reading what a compiler or a crash printed.
#pragma once

#include <algorithm>
#include <sstream>
#include <string>
#include <string_view>
#include <vector>

#include "format/prose.hpp"

namespace chessboard::languages {

using format::mentions;

inline bool mentions_any(std::string_view text, const std::vector<std::string>& signs) {
  return std::any_of(signs.begin(), signs.end(),
                     [&](std::string_view sign) { return mentions(text, {sign}); });
}

/// Each keeps its line end, so that together they are `text`.
inline std::vector<std::string> lines_of(const std::string& text) {
  std::vector<std::string> lines;
  std::istringstream stream(text);
  for (std::string line; std::getline(stream, line);) {
    lines.push_back(stream.eof() ? line : line + '\n');
  }
  return lines;
}

/// Whether this line is part of a quotation of code, such as "  12 | return x;" or "     |   ^".
inline bool is_quotation(std::string_view line) {
  const std::size_t bar = line.find_first_not_of(" 0123456789+");
  return bar != std::string::npos && bar > 0 && line[bar] == '|';
}

}  // namespace chessboard::languages
