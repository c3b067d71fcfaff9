// A solution's functions, and the variables that can be shown at each place in them.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "languages/syntax.hpp"

namespace chessboard::languages {

struct Function {
  Node node;
  std::string_view name{};
  std::optional<Node> type{};  ///< Of its result.
  bool shows_result = true;
};

class Functions {
 public:
  explicit Functions(const Syntax& syntax);

  [[nodiscard]] const std::vector<Function>& all() const { return all_; }
  /// The innermost one that has this node inside it, if any.
  [[nodiscard]] const Function* around(const Node& node) const;

 private:
  std::vector<Function> all_;
};

struct Variable {
  Node name;
  std::string_view capture;  ///< It says how the variable is shown.
  Node scope;
  const Function* function;  ///< Null for a field or a global.
};

class Scopes {
 public:
  Scopes(const Syntax& syntax, const Functions& functions);

  /// The function's own variables at this place, and then those from outside that it uses.
  [[nodiscard]] std::vector<Variable> visible_at(std::size_t place, const Function& function) const;
  [[nodiscard]] std::vector<Variable> arguments_at(const Node& body,
                                                   const Function& function) const;
  /// Of the class that ends at this place.
  [[nodiscard]] std::vector<Variable> fields_at(const Node& end) const;

 private:
  [[nodiscard]] Node scope_of(const Node& node) const;
  [[nodiscard]] bool is_used_in(const Function& function, const Variable& outer) const;

  const Syntax& syntax_;
  std::multimap<std::string_view, Node> uses_;
  std::vector<Variable> variables_;
};

}  // namespace chessboard::languages
