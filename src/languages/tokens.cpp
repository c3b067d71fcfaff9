#include "languages/tokens.hpp"

#include <algorithm>
#include <cctype>
#include <string>

#include "format/prose.hpp"

namespace chessboard::languages {
namespace {

bool is_word_part(unsigned char c) {
  return std::isalnum(c) != 0 || c == '_' || c == '$' || c >= 0x80;
}

std::size_t length_through(std::string_view text, std::string_view close, std::size_t from) {
  return std::min(text.find(close, from), text.size()) + close.size();
}

/// A quote that is never closed, as in a JavaScript pattern, reaches only to the end of its line.
std::size_t length_of_string(std::string_view text) {
  const std::string_view quote =
      text.substr(0, text.starts_with(R"(""")") || text.starts_with("'''") ? 3 : 1);
  const bool has_one_line = Token{quote}.is_sign("\"'");
  std::size_t at = quote.size();
  while (at < text.size() && !text.substr(at).starts_with(quote)) {
    if (has_one_line && text[at] == '\n') break;
    at += text[at] == '\\' ? 2U : 1U;
  }
  return at + quote.size();
}

/// Of the comment, string, word, number or sign that starts `text`. It may reach past the end.
std::size_t length_of_token(std::string_view text, std::string_view comment) {
  if (text.starts_with(comment)) return length_through(text, "\n", 1);
  if (text.starts_with("/*")) return length_through(text, "*/", 2);
  if (Token{text.substr(0, 1)}.is_sign("\"'`")) return length_of_string(text);
  if (text.starts_with("R\"")) {
    const std::string close = ')' + std::string(text.substr(2, text.find('(') - 2)) + '"';
    return length_through(text, close, 2);
  }
  const std::size_t start = text.starts_with("-1") ? 1 : 0;
  const bool is_number = std::isdigit(static_cast<unsigned char>(text[start])) != 0;
  const auto* end = std::find_if_not(text.data() + start, text.data() + text.size(), [&](char c) {
    return is_word_part(static_cast<unsigned char>(c)) || (is_number && c == '\'');
  });
  return std::max<std::size_t>(1, static_cast<std::size_t>(end - text.data()));
}

}  // namespace

bool Token::is_word() const { return is_word_part(static_cast<unsigned char>(text[0])); }

bool Token::is_sign(std::string_view signs) const {
  return text.size() == 1 && format::mentions(signs, {text});
}

std::vector<Token> tokens_in(std::string_view code, std::string_view comment) {
  std::vector<Token> tokens = {{";"}};
  for (std::size_t line = 1; !code.empty();) {
    const std::string_view text = code.substr(0, length_of_token(code, comment));
    if (!Token{text}.is_sign(" \t\n") && !text.starts_with(comment) && !text.starts_with("/*")) {
      tokens.push_back({text, line});
    }
    line += static_cast<std::size_t>(std::count(text.begin(), text.end(), '\n'));
    code.remove_prefix(text.size());
  }
  tokens.push_back({";"});
  return tokens;
}

}  // namespace chessboard::languages
