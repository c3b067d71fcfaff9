#include "languages/outline.hpp"

#include <algorithm>
#include <numeric>
#include <utility>
#include <vector>

#include "languages/scopes.hpp"
#include "languages/source.hpp"
#include "languages/syntax.hpp"

namespace chessboard::languages {
namespace {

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

std::optional<std::string> function_most_like(std::string_view wanted, const Functions& functions) {
  std::optional<std::string> nearest;
  for (const Function& function : functions.all()) {
    const std::string_view name = function.name;
    if (name.empty() || name == "main" || name == "__init__") continue;
    if (!nearest || edit_distance(name, wanted) < edit_distance(*nearest, wanted)) nearest = name;
  }
  return nearest;
}

/// Whether it is -1 or a name, or chooses between sides of which one is.
bool is_plain(const Node& result, const Syntax& syntax) {
  for (Nodes sides = {result}; !sides.empty();) {
    const Node side = sides.back();
    sides.pop_back();
    if (side.text == "-1" || syntax.is("plain", side)) return true;
    if (!syntax.is("choice", side)) continue;
    for (const Match& match : syntax.matches()) {
      if (match.contains("choice") && match.at("choice") == side && match.at("side") != side) {
        sides.push_back(match.at("side"));
      }
    }
  }
  return false;
}

bool may_be_in_dialect(const Syntax& syntax) {
  const Nodes& defined = syntax.all("defined");
  const auto is_free = [&](const Node& sign) {
    return std::none_of(defined.begin(), defined.end(),
                        [&](const Node& name) { return name.text == sign.text; });
  };
  const Nodes& signs = syntax.all("dialect");
  return syntax.all("modern").empty() && std::any_of(signs.begin(), signs.end(), is_free);
}

}  // namespace

judge::Outline outline_of(std::string_view code, const Language& language) {
  const Syntax syntax(code, language);
  judge::Outline outline{
      .nearest_function = function_most_like(language.function, Functions(syntax)),
      .is_starter = words_in(code, language) == words_in(language.starter(), language)};
  if (may_be_in_dialect(syntax) && !code.starts_with(notebook_cell)) {
    outline.dialect_note = language.dialect_note;
  }
  std::map<std::size_t, std::size_t> last_start_on_line;
  for (const std::string_view capture : {"statement", "lone", "condition"}) {
    for (const Node& node : syntax.all(capture)) {
      outline.statements.insert(node.lines.first);
      std::size_t& start = last_start_on_line[node.lines.first];
      start = std::max(start, node.begin);
    }
  }
  for (const Match& match : syntax.matches()) {
    if (!match.contains("branch")) continue;
    Node branch = match.at("branch");
    // Its last line may go on with code that is outside it, as in `} return -1;`.
    if (last_start_on_line[branch.lines.last] >= branch.end) --branch.lines.last;
    outline.conditions.push_back({match.at("head").lines, branch.lines});
  }
  for (const Node& loop : syntax.all("loop")) outline.loops.push_back(loop.lines);
  for (const Node& result : syntax.all("result")) {
    if (!is_plain(result, syntax)) continue;
    for (auto k = result.lines.first; k <= result.lines.last; ++k) outline.plain_results.insert(k);
  }
  return outline;
}

}  // namespace chessboard::languages
