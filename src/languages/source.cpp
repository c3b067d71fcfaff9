#include "languages/source.hpp"

#include <algorithm>
#include <cctype>
#include <memory>
#include <nlohmann/json.hpp>
#include <stdexcept>
#include <utility>

#include "format/prose.hpp"
#include "languages/outline.hpp"

namespace chessboard::languages {

using format::mentions;
using format::take_until;
constexpr auto none = std::string_view::npos;

judge::SourceFile source_of(std::string name, std::string code, const Language& language) {
  using judge::Form;
  const auto known = std::make_shared<std::optional<judge::Outline>>();
  judge::SourceFile source{.name = std::move(name),
                           .code = code,
                           .function = std::string(language.function),
                           .has_probes = !language.probes.empty(),
                           .traced_forms = {Form::function}};
  if (language.traces_programs) source.traced_forms.insert({Form::program, Form::code_jam});
  source.outline = [known, &language, code = std::move(code)]() -> const judge::Outline& {
    return *known ? **known : known->emplace(outline_of(code, language));
  };
  return source;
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
    code += notebook_cell;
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
    if (at >= text.size()) return false;
    const auto letter = static_cast<unsigned char>(text[at]);
    return std::isalnum(letter) != 0 || letter >= 0x80 || mentions("_$-/", {text.substr(at, 1)});
  };
  std::size_t at = text.find(name, from);
  while (at != none && (continues_name(at - 1) || continues_name(at + name.size()))) {
    at = text.find(name, at + 1);
  }
  return at;
}

}  // namespace chessboard::languages
