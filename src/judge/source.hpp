#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "judge/batch.hpp"

namespace chessboard::judge {

struct Lines {
  std::size_t first = 0;
  std::size_t last = 0;

  [[nodiscard]] bool has(std::size_t line) const { return first <= line && line <= last; }
};

/// What the parser finds in a solution.
struct Outline {
  /// The lines of `branch` run only as those of `head` decide.
  struct Condition {
    Lines head;
    Lines branch;
  };

  std::vector<Condition> conditions{};
  std::vector<Lines> loops{};
  std::set<std::size_t> statements{};  ///< The lines at which one starts.
  /// The lines that return a constant or a name, alone or as a side of a condition.
  std::set<std::size_t> plain_results{};
  /// Of the functions that it defines, the one whose name is most like LeetCode's.
  std::optional<std::string> nearest_function{};
  bool is_starter = false;          ///< But for comments and spaces.
  std::string_view dialect_note{};  ///< If it may be in an older dialect: what that means.
};

/// A solution's text, with what its language's rules read from it.
struct SourceFile {
  std::string name{};
  std::string code{};
  std::string function = "movesToChessboard";  ///< As its language spells that.
  bool is_cut = false;                         ///< Code outside its markers was left out.
  bool has_probes = false;                     ///< A trace needs another compile.
  std::set<Form> traced_forms{};
  std::vector<std::size_t> cells{};  ///< In a notebook, the line above each.
  /// It takes a moment, and a right solution needs none. So it is made at the first call.
  std::function<const Outline&()> outline = []() -> const Outline& {
    static const Outline empty;
    return empty;
  };

  /// In a notebook, a line's number within its cell.
  [[nodiscard]] std::size_t own_number(std::size_t line) const;
  /// "7", or in a notebook "3 of code cell 2".
  [[nodiscard]] std::string place_of(std::size_t line) const;
  /// The text of a line, counted from 1.
  [[nodiscard]] std::string_view line(std::size_t number) const;
  /// That line with its number, below those of its conditions.
  [[nodiscard]] std::string excerpt(std::size_t number) const;
  /// Whether `line` is `start`, or goes on with the statement that is there.
  [[nodiscard]] bool is_in_statement_at(std::size_t start, std::size_t line) const;
};

/// Such as "a no-break space (U+00A0)", or nothing.
std::string_view invisible_character_in(std::string_view text);

}  // namespace chessboard::judge
