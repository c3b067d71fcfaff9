// Each sentence states what the trials show, and offers no cause.
#include "judge/diagnosis.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "judge/mistakes.hpp"

namespace chessboard::judge {
namespace {

/// Smaller boards hide many mistakes. So only from here is the first failing size worth telling.
constexpr std::size_t large = 8;

constexpr std::array parts = {Part::rectangles, Part::balance, Part::count};

bool none_is(const Trials& trials, Kind kind) {
  return all(trials, [&](const Trial& trial) { return trial.kind != kind; });
}

/// "Of the boards tried, every impossible board is right, and so is every even size."
std::string what_is_right(const Trials& trials, bool is_complete) {
  std::vector<std::string_view> groups;
  const auto consider = [&](std::string_view name, auto holds) {
    const Trials group = where(trials, holds);
    if (!group.empty() && where(group, has_failed).empty()) groups.push_back(name);
  };
  consider("impossible board", [](const Trial& trial) { return trial.expected < 0; });
  consider("solvable board", [](const Trial& trial) { return trial.expected >= 0; });
  if (is_complete) {
    consider("even size", [](const Trial& trial) { return trial.n % 2 == 0; });
    consider("odd size", [](const Trial& trial) { return trial.n % 2 == 1; });
  }
  if (groups.empty()) return "";
  return fmt::format("Of the boards tried, every {} is right{}.", groups[0],
                     groups.size() > 1 ? fmt::format(", and so is every {}", groups[1]) : "");
}

/// What all the failures have in common.
std::string how(const Trials& failures) {
  const auto& answer = failures[0]->answer;
  if (all(failures, [&](const Trial& trial) { return trial.answer == answer; })) {
    return fmt::format("gives {}{}", answer->text,
                       failures[0]->expected < 0 ? " in place of -1" : "");
  }
  if (all(failures,
          [](const Trial& trial) { return trial.expected >= 0 && trial.number() >= 0; })) {
    if (all(failures, [](const Trial& t) { return t.number() > t.expected; }))
      return "counts too many";
    if (all(failures, [](const Trial& t) { return t.number() < t.expected; }))
      return "counts too few";
  }
  return "fails";
}

/// 0 or 1, if the failures have just that parity of size, although both were tried.
std::optional<std::size_t> only_parity(const Trials& trials, const Trials& failures) {
  const auto is_alike = [&](const Trial& trial) { return trial.n % 2 == failures[0]->n % 2; };
  if (!all(failures, is_alike) || all(trials, is_alike)) return std::nullopt;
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

/// "It fails on boards that need row swaps, only at odd size." A crash has its own line and words,
/// so wrong answers are described alone.
std::string describe(std::optional<Part> part, const Trials& trials, bool is_complete) {
  const Trials failures = where(where(trials, has_answer), has_failed);
  const auto parity = is_complete ? only_parity(trials, failures) : std::nullopt;
  return fmt::format("It {} on {}boards that {}{}.", how(failures),
                     failures.size() < trials.size() || !is_complete ? "some " : "",
                     which_boards(part, failures),
                     parity ? fmt::format(", only at {} size", *parity == 0 ? "even" : "odd") : "");
}

Trials decided_by(std::optional<Part> part, const Trials& trials) {
  return where(trials, [&](const Trial& trial) { return trial.part == part; });
}

/// What is right, or up to which size.
std::string summary(const Trials& trials, const Trial& shown, bool is_complete) {
  const Trials smaller = where(trials, [&](const Trial& trial) { return trial.n < shown.n; });
  if (shown.n < large || smaller.empty()) return what_is_right(trials, is_complete);
  return fmt::format("On the boards tried, it is right up to {0}x{0}, and first fails at {1}x{1}.",
                     smaller.back()->n, shown.n);
}

}  // namespace

std::string named_mistakes(const Trials& trials) {
  std::vector<std::string> named;
  for (const Part part : parts) {
    if (const auto mistake = name_mistake(part, decided_by(part, trials)))
      named.push_back(*mistake);
  }
  return fmt::to_string(fmt::join(named, " "));
}

std::string diagnose(const Trials& trials, const Trial& shown, bool is_complete) {
  std::array in_order = parts;
  std::stable_partition(in_order.begin(), in_order.end(),
                        [&](Part part) { return part == shown.part; });
  std::vector<std::string> sentences;
  bool has_named = false;
  for (const Part part : in_order) {
    const Trials own = decided_by(part, trials);
    const Trials failures = where(own, has_failed);
    if (where(failures, has_answer).empty()) continue;
    const auto mistake = name_mistake(part, own);
    has_named = has_named || mistake;
    sentences.push_back(mistake ? *mistake : describe(part, own, is_complete));
  }
  if (has_named) return fmt::to_string(fmt::join(sentences, " "));
  if (!shown.part && shown.answer)
    sentences.insert(sentences.begin(), describe({}, decided_by({}, trials), is_complete));
  sentences.push_back(summary(trials, shown, is_complete));
  std::erase(sentences, "");
  return fmt::to_string(fmt::join(sentences, " "));
}

}  // namespace chessboard::judge
