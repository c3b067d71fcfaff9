#include "languages/marks.hpp"

#include <algorithm>
#include <cctype>
#include <cstddef>
#include <vector>

#include "format/prose.hpp"

namespace chessboard::languages {
namespace {

struct Token {
  std::string_view text;
  std::size_t line = 0;
};

bool is_word_part(unsigned char c) { return std::isalnum(c) != 0 || c == '_' || c == '$'; }

bool is_sign(std::string_view token, std::string_view signs) {
  return token.size() == 1 && format::mentions(signs, {token});
}

std::size_t length_through(std::string_view text, std::string_view close, std::size_t from) {
  return std::min(text.find(close, from), text.size()) + close.size();
}

/// A quote that is never closed, as in a JavaScript pattern, reaches only to the end of its line.
std::size_t length_of_string(std::string_view text) {
  const std::string_view quote = text.substr(0, text.starts_with(R"(""")") ? 3 : 1);
  const bool has_one_line = is_sign(quote, "\"'");
  std::size_t at = quote.size();
  while (at < text.size() && !text.substr(at).starts_with(quote)) {
    if (has_one_line && text[at] == '\n') break;
    at += text[at] == '\\' ? 2U : 1U;
  }
  return at + quote.size();
}

/// Of the comment, string, word, number or sign that starts `text`. It may reach past the end.
std::size_t length_of_token(std::string_view text) {
  if (text.starts_with("//")) return length_through(text, "\n", 2);
  if (text.starts_with("/*")) return length_through(text, "*/", 2);
  if (is_sign(text.substr(0, 1), "\"'`")) return length_of_string(text);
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

/// Without spaces and comments, and with a `;` at each end.
std::vector<Token> tokens_in(std::string_view code) {
  std::vector<Token> tokens = {{";"}};
  for (std::size_t line = 1; !code.empty();) {
    const std::string_view text = code.substr(0, length_of_token(code));
    if (!is_sign(text, " \t\n") && !text.starts_with("//") && !text.starts_with("/*")) {
      tokens.push_back({text, line});
    }
    line += static_cast<std::size_t>(std::count(text.begin(), text.end(), '\n'));
    code.remove_prefix(text.size());
  }
  tokens.push_back({";"});
  return tokens;
}

/// In Go and JavaScript, a line's end may stand for a `;`.
bool starts_statement(const Token& first, const Token& second) {
  return second.line > first.line && is_word_part(static_cast<unsigned char>(second.text[0])) &&
         !is_sign(first.text, "?:&|");
}

}  // namespace

std::optional<std::size_t> line_calling(std::string_view name, std::string_view code) {
  const std::vector<Token> tokens = tokens_in(code);
  for (std::size_t k = 1; k + 1 < tokens.size(); ++k) {
    const std::string_view before = tokens[k - 1].text;
    const bool follows_type =
        is_word_part(static_cast<unsigned char>(before[0])) && before != "return";
    if (tokens[k].text == name && tokens[k + 1].text == "(" && !follows_type) return tokens[k].line;
  }
  return std::nullopt;
}

std::string marked(std::string_view code, const Marks& marks) {
  std::string result;
  const char* copied = code.data();
  const auto replace = [&](const Token& token, std::string_view pattern) {
    std::string mark(pattern);
    format::replace_all(mark, "{line}", std::to_string(token.line));
    result.append(copied, token.text.data()).append(mark);
    copied = token.text.data() + token.text.size();
  };

  const std::vector<Token> tokens = tokens_in(code);
  bool is_in_return = false;
  int depth = 0;  // Of the brackets within that return.
  for (std::size_t k = 1; k + 1 < tokens.size(); ++k) {
    const Token& before = tokens[k - 1];
    const Token& token = tokens[k];
    const Token& after = tokens[k + 1];
    if (is_sign(token.text, ";{}") || starts_statement(before, token)) is_in_return = false;
    if (is_sign(token.text, "([")) ++depth;
    if (is_sign(token.text, ")]")) --depth;
    if (token.text == "return" && !is_sign(before.text, "./|") && after.text != ":") {
      replace(token, marks.for_return);
      is_in_return = true;
      depth = 0;
    } else if (token.text == "-1" && is_in_return && depth == 0 &&
               (before.text == "return" || is_sign(before.text, "?:")) &&
               (is_sign(after.text, ";:}") || starts_statement(token, after))) {
      replace(token, marks.for_minus_one);
    }
  }
  return result.append(copied, code.data() + code.size());
}

}  // namespace chessboard::languages
