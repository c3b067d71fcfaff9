#include "languages/source.hpp"

#include <memory>
#include <nlohmann/json.hpp>
#include <stdexcept>
#include <utility>

#include "format/prose.hpp"
#include "languages/outline.hpp"
#include "languages/syntax.hpp"

namespace chessboard::languages {

using format::mentions;
using format::take_until;

namespace {

/// The other lines stay, empty, for their numbers.
std::string marked_part(const std::string& code) {
  const auto starts = [](std::string_view text) {
    return mentions(text, {"@lc code=start", "@lc code=begin", "leetcode submit region begin"});
  };
  if (!starts(code)) return code;
  std::string part;
  bool is_inside = false;
  for (std::string_view rest = code; !rest.empty(); part += '\n') {
    if (const std::string_view line = take_until(rest, '\n');
        mentions(line, {"@lc code=", "leetcode submit region "})) {
      is_inside = starts(line);
    } else if (is_inside) {
      part += line;
    }
  }
  return part;
}

}  // namespace

judge::SourceFile source_of(std::string name, std::string code, const Language& language,
                            bool heeds_markers) {
  using judge::Form;
  const std::string whole = heeds_markers ? std::exchange(code, marked_part(code)) : code;
  const auto known = std::make_shared<std::optional<judge::Outline>>();
  judge::SourceFile source{
      .name = std::move(name),
      .code = code,
      .function = std::string(language.function),
      .is_cut = code != whole && words_in(code, language) != words_in(whole, language),
      .has_probes = !language.probes.empty(),
      .traced_forms = {Form::function}};
  std::size_t number = 1;
  for (std::string_view rest = code; code.starts_with(notebook_cell) && !rest.empty(); ++number) {
    if (rest.starts_with(notebook_cell)) source.cells.push_back(number);
    take_until(rest, '\n');
  }
  if (language.traces_programs) source.traced_forms.insert({Form::program, Form::code_jam});
  source.outline = [known, &language, code = std::move(code)]() -> const judge::Outline& {
    return *known ? **known : known->emplace(outline_of(code, language));
  };
  return source;
}

std::string code_of_notebook(const std::string& text) try {
  std::string code;
  const auto notebook = nlohmann::json::parse(text);
  for (const auto& cell : notebook.at("cells")) {
    if (cell.at("cell_type") != "code") continue;
    code += notebook_cell;
    for (const auto& part : cell.at("source")) code += part.get<std::string>();
    code += '\n';
  }
  return code;
} catch (const nlohmann::json::exception&) {
  throw std::runtime_error("the notebook is damaged");
}

std::string plain_code(std::string code) {
  if (code.starts_with("\uFEFF")) code.erase(0, 3);
  format::replace_all(code, "\r\n", "\n");
  format::replace_all(code, "\r", "\n");
  return code;
}

}  // namespace chessboard::languages
