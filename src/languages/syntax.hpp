// Reads code with its language's tree-sitter grammar. README.md lists what the queries capture.
#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "judge/source.hpp"
#include "languages/language.hpp"

namespace chessboard::languages {

struct Node {
  std::size_t begin = 0;
  std::size_t end = 0;
  judge::Lines lines{};
  std::string_view kind{};
  std::string_view text{};

  [[nodiscard]] bool holds(const Node& other) const {
    return begin <= other.begin && other.end <= end;
  }
  bool operator==(const Node& other) const { return begin == other.begin && end == other.end; }
};

using Nodes = std::vector<Node>;
using Match = std::map<std::string_view, Node>;  ///< Each node by the name of its capture.

/// What the language's query finds. It points into `code`.
class Syntax {
 public:
  Syntax(std::string_view code, const Language& language);

  /// Those with more than one capture.
  [[nodiscard]] const std::vector<Match>& matches() const { return matches_; }
  /// Each capture's nodes, in the order in which they start, and the outer ones first.
  [[nodiscard]] const std::map<std::string_view, Nodes>& captures() const { return captures_; }
  [[nodiscard]] const Nodes& all(std::string_view capture) const;
  [[nodiscard]] bool is(std::string_view capture, const Node& node) const;

 private:
  std::vector<Match> matches_;
  std::map<std::string_view, Nodes> captures_;
};

/// The first `Syntax` of a language takes up to 0.2 s. This does that work, and needs no code.
void prepare_query(const Language& language);

/// Its names, signs and pieces of strings, without the comments. It is much faster than a query.
Words words_in(std::string_view code, const Language& language);

/// What stays the same whatever the code's comments, spaces and line ends.
struct Shape {
  std::size_t hash = 0;  ///< Of its tree and its words.
  bool has_error = false;
};

Shape shape_of(std::string_view code, const Language& language);

bool has_word(const Words& words, std::string_view word);

/// Puts what `change` gives in place of each node of this capture.
void rewrite(std::string& code, const Language& language, std::string_view capture,
             const std::function<std::string(std::string_view text)>& change);

}  // namespace chessboard::languages
