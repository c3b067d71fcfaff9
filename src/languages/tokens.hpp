// Cuts code into words and signs. It is no parser, and knows only what our languages share.
#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

namespace chessboard::languages {

struct Token {
  std::string_view text;
  std::size_t line = 0;

  [[nodiscard]] bool is_word() const;
  [[nodiscard]] bool is_sign(std::string_view signs) const;
  bool operator==(const Token& other) const { return text == other.text; }
};

/// Without spaces and comments, and with a `;` at each end. A string is one token, and so is -1.
/// `comment` starts one that reaches to the end of its line.
std::vector<Token> tokens_in(std::string_view code, std::string_view comment = "//");

}  // namespace chessboard::languages
