#include "languages/marks.hpp"

#include <cstddef>
#include <vector>

#include "format/prose.hpp"
#include "languages/tokens.hpp"

namespace chessboard::languages {
namespace {

/// In Go and JavaScript, a line's end may stand for a `;`.
bool starts_statement(const Token& first, const Token& second) {
  return second.line > first.line && second.is_word() && !first.is_sign("?:&|");
}

}  // namespace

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
    if (token.is_sign(";{}") || starts_statement(before, token)) is_in_return = false;
    if (token.is_sign("([")) ++depth;
    if (token.is_sign(")]")) --depth;
    if (token.text == "return" && !before.is_sign("./|") && after.text != ":") {
      replace(token, marks.for_return);
      is_in_return = true;
      depth = 0;
    } else if (token.text == "-1" && is_in_return && depth == 0 &&
               (before.text == "return" || before.is_sign("?:")) &&
               (after.is_sign(";:}") || starts_statement(token, after))) {
      replace(token, marks.for_minus_one);
    }
  }
  return result.append(copied, code.data() + code.size());
}

}  // namespace chessboard::languages
