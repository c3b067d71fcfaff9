#include "languages/scopes.hpp"

#include <algorithm>
#include <cstdint>

namespace chessboard::languages {
namespace {

constexpr Node whole_file{.end = SIZE_MAX};

bool is_in_scope(const Variable& variable, std::size_t place) {
  return variable.scope.begin <= place && place < variable.scope.end;
}

/// Of two with one name, the inner one hides the other.
void add_or_hide(std::vector<Variable>& list, const Variable& variable) {
  const auto same = std::find_if(list.begin(), list.end(), [&](const Variable& other) {
    return other.name.text == variable.name.text;
  });
  if (same == list.end()) {
    list.push_back(variable);
  } else if (same->scope.holds(variable.scope)) {
    *same = variable;
  }
}

}  // namespace

Functions::Functions(const Syntax& syntax) {
  for (const Node& node : syntax.all("function")) all_.push_back({node});
  for (const Match& match : syntax.matches()) {
    if (!match.contains("function")) continue;
    Function& function = *std::find_if(all_.begin(), all_.end(), [&](const Function& one) {
      return one.node == match.at("function");
    });
    if (match.contains("name")) function.name = match.at("name").text;
    if (match.contains("type")) function.type = match.at("type");
    if (match.contains("unshown")) function.shows_result = false;
  }
}

const Function* Functions::around(const Node& node) const {
  const auto found = std::find_if(all_.rbegin(), all_.rend(), [&](const Function& function) {
    return function.node.holds(node) && function.node != node;
  });
  return found == all_.rend() ? nullptr : &*found;
}

Scopes::Scopes(const Syntax& syntax, const Functions& functions) : syntax_(syntax) {
  for (const Node& use : syntax.all("use")) {
    if (!syntax.is("no_use", use)) uses_.emplace(use.text, use);
  }
  const auto add = [&](const Node& name, std::string_view capture, const Node& scope) {
    variables_.push_back({name, capture, scope, functions.around(name)});
  };
  for (const Node& name : syntax.all("hidden")) add(name, "hidden", scope_of(name));
  for (const Node& name : syntax.all("global")) add(name, "variable", whole_file);
  for (const auto& [capture, names] : syntax.captures()) {
    if (!capture.starts_with("variable")) continue;
    for (const Node& name : names) add(name, capture, scope_of(name));
  }
  // Java refuses to read a variable that may not be set. Once the code has named it, it is set.
  for (const Node& name : syntax.all("unset")) {
    const Node scope = scope_of(name);
    add(name, "hidden", scope);
    for (auto [use, end] = uses_.equal_range(name.text); use != end; ++use) {
      const Node& place = use->second;
      if (scope.holds(place) && place.begin > name.begin) add(place, "variable", scope_of(place));
    }
  }
  std::stable_sort(variables_.begin(), variables_.end(), [](const Variable& a, const Variable& b) {
    return a.name.begin < b.name.begin;
  });
}

Node Scopes::scope_of(const Node& node) const {
  Node innermost = whole_file;
  for (const std::string_view capture : {"scope", "function", "lone"}) {
    for (const Node& scope : syntax_.all(capture)) {
      if (scope.holds(node) && innermost.holds(scope)) innermost = scope;
    }
  }
  return innermost;
}

bool Scopes::is_used_in(const Function& function, const Variable& outer) const {
  const auto [first, last] = uses_.equal_range(outer.name.text);
  return std::any_of(first, last, [&](const auto& named) {
    const Node& use = named.second;
    const auto hides = [&](const Variable& own) {
      return function.node.holds(own.scope) && own.name.begin <= use.begin &&
             is_in_scope(own, use.begin) && own.name.text == use.text;
    };
    return function.node.holds(use) && std::none_of(variables_.begin(), variables_.end(), hides);
  });
}

std::vector<Variable> Scopes::visible_at(std::size_t place, const Function& function) const {
  std::vector<Variable> visible;
  for (const Variable& own : variables_) {
    if (own.function == &function && own.name.begin < place && is_in_scope(own, place)) {
      add_or_hide(visible, own);
    }
  }
  for (const Variable& outer : variables_) {
    if (outer.function != &function && is_in_scope(outer, place) && is_used_in(function, outer)) {
      add_or_hide(visible, outer);
    }
  }
  return visible;
}

std::vector<Variable> Scopes::arguments_at(const Node& body, const Function& function) const {
  std::vector<Variable> arguments = visible_at(body.begin, function);
  std::erase_if(arguments, [&](const Variable& variable) {
    return variable.function != &function || (function.type && function.type->holds(variable.name));
  });
  return arguments;
}

std::vector<Variable> Scopes::fields_at(const Node& end) const {
  const Node scope = scope_of(end);
  std::vector<Variable> fields;
  for (const Variable& variable : variables_) {
    if (variable.scope == scope) add_or_hide(fields, variable);
  }
  return fields;
}

}  // namespace chessboard::languages
