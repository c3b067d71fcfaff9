#include "languages/probes.hpp"

#include <algorithm>
#include <optional>
#include <vector>

#include "format/prose.hpp"
#include "languages/scopes.hpp"
#include "languages/syntax.hpp"

namespace chessboard::languages {
namespace {

/// Each probe names each variable, so the text grows with the square of the code.
constexpr std::size_t most_bytes_with_variables = 64 << 10;

struct Wrap {
  Node node;
  std::string before;
  std::string after;
};

/// The wraps are nested or apart, as nodes are.
std::string wrapped(std::string_view code, std::vector<Wrap> wraps) {
  std::stable_sort(wraps.begin(), wraps.end(), [](const Wrap& a, const Wrap& b) {
    return a.node.begin != b.node.begin ? a.node.begin < b.node.begin : a.node.end > b.node.end;
  });
  std::string text;
  std::size_t copied = 0;
  std::vector<const Wrap*> open;
  const auto copy_up_to = [&](std::size_t place) {
    for (; !open.empty() && open.back()->node.end <= place; open.pop_back()) {
      const std::size_t end = open.back()->node.end;
      text.append(code, copied, end - copied).append(open.back()->after);
      copied = end;
    }
    text.append(code, copied, place - copied);
    copied = place;
  };
  for (const Wrap& wrap : wraps) {
    copy_up_to(wrap.node.begin);
    text += wrap.before;
    open.push_back(&wrap);
  }
  copy_up_to(code.size());
  return text;
}

class Instrumenter {
 public:
  Instrumenter(const Syntax& syntax, const Templates& templates, bool shows_variables)
      : syntax_(syntax), templates_(templates), functions_(syntax) {
    if (shows_variables) scopes_.emplace(syntax, functions_);
  }

  [[nodiscard]] std::vector<Wrap> wraps() const {
    std::vector<Wrap> all;
    for (const auto& [capture, pattern] : templates_) {
      for (const Node& node : syntax_.all(capture)) {
        const Function* const function = functions_.around(node);
        if (!takes(capture, node, function)) continue;
        const std::size_t middle = pattern.find("{code}");
        all.push_back({node, filled(pattern.substr(0, middle), node, function),
                       filled(pattern.substr(pattern.find('}', middle) + 1), node, function)});
      }
    }
    return all;
  }

 private:
  [[nodiscard]] bool takes(std::string_view capture, const Node& node,
                           const Function* function) const {
    const Nodes& opaque = syntax_.all("opaque");
    const auto holds_it = [&](const Node& part) { return part.holds(node); };
    if (capture == "file") return true;
    if (capture == "type" || capture.starts_with("variable")) return false;  // Parts of others.
    if (std::any_of(opaque.begin(), opaque.end(), holds_it)) return false;
    if (function == nullptr) return capture == "class_end" || capture == "return";
    return function->shows_result || !capture.starts_with("value");
  }

  [[nodiscard]] std::string part(std::string_view name, std::string_view code) const {
    std::string text(templates_.contains(name) ? templates_.at(name) : "");
    format::replace_all(text, "{code}", code);
    return text;
  }

  [[nodiscard]] std::string filled(std::string_view pattern, const Node& node,
                                   const Function* function) const {
    std::string text(pattern);
    const auto fill = [&](std::string_view place, auto make) {
      if (format::mentions(text, {place})) format::replace_all(text, place, make());
    };
    const auto fill_list = [&](std::string_view place, auto find) {
      fill(place, [&] {
        std::string list;
        for (const Variable& variable : scopes_ ? find() : std::vector<Variable>{}) {
          list += part(variable.capture, variable.name.text);
        }
        return list;
      });
    };
    fill("{step}", [&] { return part("step", ""); });
    fill("{enter}", [&] { return part("enter", ""); });
    fill("{line}", [&] { return std::to_string(node.lines.first); });
    fill("{name}", [&] { return function->name; });
    fill("{type}", [&] { return function->type ? part("type", function->type->text) : ""; });
    // What a `return` reads is there before it.
    const std::size_t place = node.kind == "return_statement" ? node.end - 1 : node.begin;
    fill_list("{variables}", [&] { return scopes_->visible_at(place, *function); });
    fill_list("{arguments}", [&] { return scopes_->arguments_at(node, *function); });
    fill_list("{fields}", [&] { return scopes_->fields_at(node); });
    return text;
  }

  const Syntax& syntax_;
  const Templates& templates_;
  Functions functions_;
  std::optional<Scopes> scopes_;
};

}  // namespace

std::string probed(std::string_view code, const Language& language, judge::Probes probes) {
  const bool has_all = probes == judge::Probes::all;
  const Templates& templates =
      has_all || language.few_probes.empty() ? language.probes : language.few_probes;
  const Syntax syntax(code, language);
  const bool shows_variables = has_all && code.size() <= most_bytes_with_variables;
  return wrapped(code, Instrumenter(syntax, templates, shows_variables).wraps());
}

}  // namespace chessboard::languages
