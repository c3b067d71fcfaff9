#include "languages/source.hpp"

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>
#include <numeric>
#include <stdexcept>
#include <utility>
#include <vector>

#include "format/prose.hpp"
#include "languages/tokens.hpp"

namespace chessboard::languages {
namespace {

using format::mentions;
using format::take_until;
using Tokens = std::vector<Token>;
constexpr auto none = std::string_view::npos;

bool is_one_of(const Token& token, std::initializer_list<std::string_view> choices) {
  return std::count(choices.begin(), choices.end(), token.text) > 0;
}

/// Whether a function starts here, as `function`, `lambda`, `x =>` and `(x, y) =>` do.
bool starts_function(const Tokens& tokens, std::size_t at) {
  if (is_one_of(tokens[at], {"function", "async", "lambda"})) return true;
  int depth = 0;
  do {
    depth += tokens[at].text == "(" ? 1 : 0;
    depth -= tokens[at].text == ")" ? 1 : 0;
  } while (++at < tokens.size() && depth > 0);
  if (at + 1 >= tokens.size()) return false;
  const bool has_return_type = tokens[at - 1].text == ")" && tokens[at].text == ":";
  return has_return_type || (tokens[at].text == "=" && tokens[at + 1].text == ">");
}

/// As in `def name(` or `const name = function`.
bool defines_function(const Tokens& tokens, std::size_t at) {
  if (!tokens[at].is_word()) return false;
  if (is_one_of(tokens[at], {"main", "__init__"})) return false;
  if (tokens[at + 1].text == "(") {
    return is_one_of(tokens[at - 1], {"def", "function", "func", "fn", "int"});
  }
  return tokens[at + 1].text == "=" && starts_function(tokens, at + 2);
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

std::optional<std::string> function_most_like(std::string_view wanted, const Tokens& tokens) {
  std::optional<std::string> nearest;
  std::size_t least = none;
  for (std::size_t at = 1; at + 2 < tokens.size(); ++at) {
    if (!defines_function(tokens, at)) continue;
    if (const std::size_t distance = edit_distance(tokens[at].text, wanted); distance < least) {
      least = distance;
      nearest = tokens[at].text;
    }
  }
  return nearest;
}

/// A line stands under the nearest one above it with less indent, and a bare `else` under the
/// nearest with as much.
std::map<std::size_t, std::size_t> conditions_in(const Tokens& tokens, std::string_view code) {
  struct Line {
    std::size_t number, indent;
    bool is_condition;
  };
  std::map<std::size_t, std::size_t> conditions;
  std::vector<Line> open;
  for (std::size_t k = 1; k + 1 < tokens.size(); ++k) {
    const Token& first = tokens[k];
    if (first.is_sign("{})") || (!open.empty() && open.back().number == first.line)) continue;
    const auto place = static_cast<std::size_t>(first.text.data() - code.data());
    const std::size_t start = place == 0 ? 0 : code.rfind('\n', place - 1) + 1;
    const std::size_t indent = code.find_first_not_of(" \t", start) - start;
    const bool is_bare_else = first.text == "else" && tokens[k + 1].text != "if";
    while (!open.empty() && open.back().indent >= indent + (is_bare_else ? 1 : 0)) open.pop_back();
    if (!open.empty() && open.back().is_condition) conditions[first.line] = open.back().number;
    // Of two conditions, the inner one is enough.
    const bool is_condition =
        is_one_of(first, {"if", "elif", "else", "except", "catch", "case", "default"});
    if (is_condition && !is_bare_else) conditions.erase(first.line);
    open.push_back({first.line, indent, is_condition});
  }
  return conditions;
}

}  // namespace

judge::SourceFile source_of(std::string name, std::string code, const Language& language) {
  const Tokens tokens = tokens_in(code, language.comment);
  judge::SourceFile source{.name = std::move(name),
                           .function = std::string(language.function),
                           .nearest_function = function_most_like(language.function, tokens),
                           .conditions = conditions_in(tokens, code),
                           .is_starter = tokens == tokens_in(language.starter(), language.comment),
                           .needs_marks = !language.marks.for_return.empty()};
  source.code = std::move(code);
  return source;
}

std::optional<std::size_t> line_calling(std::string_view name, std::string_view code) {
  const Tokens tokens = tokens_in(code);
  for (std::size_t k = 1; k + 1 < tokens.size(); ++k) {
    const bool follows_type = tokens[k - 1].is_word() && tokens[k - 1].text != "return";
    if (tokens[k].text == name && tokens[k + 1].text == "(" && !follows_type) return tokens[k].line;
  }
  return std::nullopt;
}

std::optional<std::size_t> line_blamed_in(std::string_view messages, std::string_view name) {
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

std::string code_of_notebook(const std::string& text) try {
  std::string code;
  const auto notebook = nlohmann::json::parse(text);
  for (const auto& cell : notebook.at("cells")) {
    if (cell.at("cell_type") != "code") continue;
    code += "# Notebook cell\n";
    for (const auto& part : cell.at("source")) code += part.get<std::string>();
    code += '\n';
  }
  return code;
} catch (const nlohmann::json::exception&) {
  throw std::runtime_error("it is a damaged notebook");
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
    return at < text.size() &&
           (Token{text.substr(at, 1)}.is_word() || text[at] == '-' || text[at] == '/');
  };
  std::size_t at = text.find(name, from);
  while (at != none && (continues_name(at - 1) || continues_name(at + name.size()))) {
    at = text.find(name, at + 1);
  }
  return at;
}

}  // namespace chessboard::languages
