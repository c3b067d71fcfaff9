// Each sentence states what the trials show. A guess at the cause is only ever a question or a
// place to look, unless mistakes.cpp proves it.
#include "judge/diagnosis.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <iterator>

namespace chessboard::judge {
namespace {

/// Smaller boards hide many mistakes. What first fails on one this large has outgrown something.
constexpr std::size_t large = 8;

Trials those(const Trials& trials, auto holds) {
  Trials chosen;
  std::ranges::copy_if(trials, std::back_inserter(chosen),
                       [&](const Trial* trial) { return holds(*trial); });
  return chosen;
}

bool all(const Trials& trials, auto holds) { return those(trials, holds).size() == trials.size(); }

bool has_failed(const Trial& trial) { return !trial.passed(); }

/// A crash or a limit ends its kind, so that nothing is known of that kind at the other sizes.
bool is_whole(const Trials& trials) {
  return all(trials, [](const Trial& trial) { return trial.answer.has_value(); });
}

bool none_is(const Trials& trials, Kind kind) {
  return all(trials, [&](const Trial& trial) { return trial.kind != kind; });
}

/// "Every impossible board is right, and so is every even size."
std::string what_is_right(const Trials& trials) {
  std::vector<std::string_view> groups;
  const auto consider = [&](std::string_view name, auto holds) {
    const Trials group = those(trials, holds);
    if (!group.empty() && those(group, has_failed).empty()) groups.push_back(name);
  };
  consider("impossible board", [](const Trial& trial) { return trial.expected < 0; });
  consider("solvable board", [](const Trial& trial) { return trial.expected >= 0; });
  if (is_whole(trials)) {
    consider("even size", [](const Trial& trial) { return trial.n % 2 == 0; });
    consider("odd size", [](const Trial& trial) { return trial.n % 2 == 1; });
  }
  if (groups.empty()) return "";
  return fmt::format("Every {} is right{}.", groups[0],
                     groups.size() > 1 ? fmt::format(", and so is every {}", groups[1]) : "");
}

/// What all the failures have in common.
std::string how(const Trials& failures) {
  const auto& answer = failures[0]->answer;
  if (answer && all(failures, [&](const Trial& trial) { return trial.answer == answer; })) {
    return fmt::format("gives {}{}", *answer, failures[0]->expected < 0 ? " in place of -1" : "");
  }
  if (all(failures, [](const Trial& trial) { return trial.expected >= 0 && trial.value() >= 0; })) {
    if (all(failures, [](const Trial& t) { return t.value() > t.expected; }))
      return "counts too many";
    if (all(failures, [](const Trial& t) { return t.value() < t.expected; }))
      return "counts too few";
  }
  return "fails";
}

/// 0 or 1, if the failures have just that parity of size, although both were tried.
std::optional<std::size_t> only_parity(const Trials& trials, const Trials& failures) {
  const auto is_alike = [&](const Trial& trial) { return trial.n % 2 == failures[0]->n % 2; };
  if (!is_whole(trials) || !all(failures, is_alike) || all(trials, is_alike)) return std::nullopt;
  return failures[0]->n % 2;
}

std::string_view which_boards(std::optional<Part> part, const Trials& failures) {
  if (!part) return "have both an odd rectangle and an unbalanced line";
  if (part == Part::rectangles) return "have a row that is neither row 0 nor its opposite";
  if (part == Part::balance) {
    if (none_is(failures, Kind::unbalanced_row) == none_is(failures, Kind::unbalanced_column)) {
      return "have an unbalanced line";
    }
    return none_is(failures, Kind::unbalanced_row) ? "have an unbalanced column 0"
                                                   : "have an unbalanced row 0";
  }
  if (!none_is(failures, Kind::solved)) return "are solvable, even ones that need no swap";
  if (none_is(failures, Kind::row_swaps)) {
    return none_is(failures, Kind::column_swaps) ? "need both row and column swaps"
                                                 : "need column swaps";
  }
  return none_is(failures, Kind::column_swaps) ? "need row swaps" : "need swaps";
}

std::string_view where_to_look(std::optional<Part> part, const Trials& failures,
                               std::optional<std::size_t> parity) {
  if (!part) return "see how your two checks work together";
  if (part == Part::rectangles) return "see how you compare the rows";
  if (part == Part::balance) return "see how you check the counts of ones and zeros";
  if (all(failures, [](const Trial& trial) { return trial.value() == -1; })) {
    return "see which of your checks is too strict";
  }
  return parity ? "see how you choose the target pattern" : "see how you count the swaps";
}

/// "It fails on boards that need row swaps, at odd size: see how you choose the target pattern."
std::string describe(std::optional<Part> part, const Trials& trials) {
  const Trials failures = those(trials, has_failed);
  const auto parity = only_parity(trials, failures);
  const bool all_stop = all(failures, [](const Trial& trial) { return !trial.answer; });
  return fmt::format(
      "It {} on {}boards that {}{}: {}.", how(failures),
      failures.size() < trials.size() || !is_whole(trials) ? "some " : "",
      which_boards(part, failures),
      parity ? fmt::format(", only at {} size", *parity == 0 ? "even" : "odd") : "",
      all_stop ? "follow one of them through your code" : where_to_look(part, failures, parity));
}

/// What is wrong, if the answers are not even integers.
std::optional<std::string> fault_of_form(const Trials& failures) {
  if (all(failures, [](const Trial& trial) { return trial.value() == trial.expected; })) {
    return fmt::format(
        "The values are right, but {} is not written as an integer. Use integer "
        "division, such as // in Python.",
        *failures[0]->answer);
  }
  return std::nullopt;
}

}  // namespace

std::string diagnose(const Trials& trials) {
  const Trials failures = those(trials, has_failed);
  if (const auto fault = fault_of_form(failures)) return *fault;
  if (failures.size() == trials.size() &&
      all(trials, [](const Trial& trial) { return !trial.value(); })) {
    return "It gives no number on any board, so the method itself has not been tested yet.";
  }

  std::vector<std::string> named;
  std::vector<std::string> described;
  for (const Part part : {Part::rectangles, Part::balance, Part::count}) {
    const Trials own = those(trials, [&](const Trial& trial) { return trial.part == part; });
    if (those(own, has_failed).empty()) continue;
    const auto mistake = name_mistake(part, own);
    (mistake ? named : described).push_back(mistake ? *mistake : describe(part, own));
  }
  if (named.empty()) {
    const std::size_t first = failures[0]->n;
    const Trials smaller = those(trials, [&](const Trial& trial) { return trial.n < first; });
    if (described.empty()) {
      described = {describe({}, those(trials, [](const Trial& trial) { return !trial.part; }))};
    }
    if (first >= large && !smaller.empty()) {
      named = {
          fmt::format("It is right up to {0}x{0}, and first fails at {1}x{1}: is a mask, an "
                      "array or a limit too small?",
                      smaller.back()->n, first)};
    } else if (const std::string right = what_is_right(trials); !right.empty()) {
      named = {right};
    }
  }
  named.insert(named.end(), described.begin(), described.end());
  return fmt::to_string(fmt::join(named, " "));
}

}  // namespace chessboard::judge
