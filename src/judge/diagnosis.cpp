// Each sentence states what the trials show, and offers no cause.
#include "judge/diagnosis.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <set>
#include <tuple>

#include "judge/mistakes.hpp"
#include "judge/sizes_in_words.hpp"

namespace chessboard::judge {
namespace {

/// Smaller boards hide many mistakes. So only from here is the first failing size worth telling.
constexpr std::size_t large = 8;
/// The shares of failures that are called "a few" and "nearly all".
constexpr double few = 0.02;
constexpr double nearly_all = 0.95;

/// The last is for the boards that either of two parts would decide.
constexpr std::array<std::optional<Part>, 4> parts = {Part::rectangles, Part::balance, Part::count,
                                                      std::nullopt};

Trials decided_by(std::optional<Part> part, const Trials& trials) {
  return where(trials, [&](const Trial& trial) { return trial.part == part; });
}

double share_that_fails(const Trials& trials) {
  const auto failed = static_cast<double>(where(trials, has_failed).size());
  return trials.empty() ? 0 : failed / static_cast<double>(trials.size());
}

std::array<double, kind_names.size()> share_of_each_kind(const Trials& trials) {
  std::array<double, kind_names.size()> shares{};
  for (std::size_t k = 0; k < shares.size(); ++k) {
    shares.at(k) = share_that_fails(
        where(trials, [&](const Trial& trial) { return trial.kind == static_cast<Kind>(k); }));
  }
  return shares;
}

bool none_is(const Trials& trials, Kind kind) {
  return all(trials, [&](const Trial& trial) { return trial.kind != kind; });
}

/// "Of the boards tried, every impossible board is right, and so is every even size."
std::string what_is_right(const Trials& planned) {
  std::vector<std::string_view> groups;
  const auto consider = [&](std::string_view name, auto holds) {
    const Trials group = where(planned, holds);
    if (!group.empty() && where(group, has_failed).empty()) groups.push_back(name);
  };
  consider("impossible board", [](const Trial& trial) { return trial.expected < 0; });
  consider("solvable board", [](const Trial& trial) { return trial.expected >= 0; });
  consider("even size", [](const Trial& trial) { return trial.n % 2 == 0; });
  consider("odd size", [](const Trial& trial) { return trial.n % 2 == 1; });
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

struct Group {
  std::string_view words;  ///< They follow "boards that".
  std::set<Kind> kinds;
};

/// The smallest group that has all these failures of one part.
Group group_of(const Trials& failures) {
  const std::array<Group, 8> groups = {{
      {"need row swaps", {Kind::row_swaps, Kind::both_swaps}},
      {"need column swaps", {Kind::column_swaps, Kind::both_swaps}},
      {"need swaps", {Kind::row_swaps, Kind::column_swaps, Kind::both_swaps}},
      {"can be solved", {Kind::solved, Kind::row_swaps, Kind::column_swaps, Kind::both_swaps}},
      {"have a row that is neither row 0 nor its opposite", {Kind::odd_rectangle}},
      {"have an unbalanced row 0", {Kind::unbalanced_row, Kind::several_faults}},
      {"have an unbalanced column 0", {Kind::unbalanced_column, Kind::several_faults}},
      {"have an unbalanced line",
       {Kind::unbalanced_row, Kind::unbalanced_column, Kind::several_faults}},
  }};
  const auto is_only = [&](Kind kind) {
    return all(failures, [&](const Trial& trial) { return trial.kind == kind; });
  };
  if (!failures[0]->part) {
    return {"have both an odd rectangle and an unbalanced line", {Kind::several_faults}};
  }
  if (is_only(Kind::several_faults)) {
    return {"have an unbalanced row 0 and column 0", {Kind::several_faults}};
  }
  if (is_only(Kind::both_swaps)) return {"need both row and column swaps", {Kind::both_swaps}};
  return *std::find_if(groups.begin(), groups.end(), [&](const Group& group) {
    return all(failures, [&](const Trial& trial) { return group.kinds.contains(trial.kind); });
  });
}

/// "It fails on some boards that need row swaps, only at odd size." Both lists are of one part.
std::string describe(const Trials& planned, const Trials& telling) {
  const Trials failures = where(telling, has_failed);
  const Group group = group_of(failures);
  const auto is_in_group = [&](const Trial& trial) { return group.kinds.contains(trial.kind); };
  const Trials seen = where(telling, is_in_group);
  const bool is_complete = seen.size() == where(planned, is_in_group).size();
  const double share = share_that_fails(seen);
  std::string_view amount = share < few ? "a few" : "some";
  if (share >= nearly_all) amount = share == 1 && is_complete ? "all" : "nearly all";
  if (share >= nearly_all && !is_complete) amount = share == 1 ? "all tried" : "nearly all tried";
  std::set<std::size_t> tried;
  std::set<std::size_t> failed;
  for (const Trial* trial : seen) tried.insert(trial->n);
  for (const Trial* trial : failures) failed.insert(trial->n);
  return fmt::format("It {} on {} boards that {}{}{}.", how(failures), amount, group.words,
                     none_is(failures, Kind::solved) ? "" : ", even ones that need no swap",
                     share < nearly_all ? sizes_in_words(failed, tried, is_complete) : "");
}

/// What is right, or up to which size.
std::string summary(const Trials& planned) {
  const std::optional<std::size_t> right = size_that_is_right(planned);
  if (!right || *right + 1 < large) return what_is_right(planned);
  return fmt::format("On the boards tried, it is right up to {0}x{0}, and first fails at {1}x{1}.",
                     *right, where(where(planned, was_tried), has_failed).front()->n);
}

}  // namespace

const Trial& leading_failure(const Trials& answered, const Trials& weighed) {
  std::array<double, parts.size()> part_shares{};
  for (std::size_t k = 0; k < parts.size(); ++k) {
    part_shares.at(k) = share_that_fails(decided_by(parts.at(k), weighed));
  }
  // A few failures of one part, however small their boards, must not hide that another fails whole.
  const bool has_large = *std::max_element(part_shares.begin(), part_shares.end()) >= nearly_all;
  const std::array shares = share_of_each_kind(weighed);
  const auto rank = [&](const Trial* trial) {
    const std::size_t part =
        trial->part ? static_cast<std::size_t>(*trial->part) : parts.size() - 1;
    return std::tuple(has_large && part_shares.at(part) < few, trial->n,
                      -shares.at(static_cast<std::size_t>(trial->kind)));
  };
  const Trials failures = where(answered, has_failed);
  return **std::min_element(failures.begin(), failures.end(),
                            [&](const Trial* a, const Trial* b) { return rank(a) < rank(b); });
}

std::optional<std::size_t> size_that_is_right(const Trials& planned) {
  const Trials failures = where(where(planned, was_tried), has_failed);
  const Trials smaller =
      where(planned, [&](const Trial& trial) { return trial.n < failures.front()->n; });
  if (smaller.empty() || !all(smaller, was_tried)) return std::nullopt;
  return smaller.back()->n;
}

std::string named_mistakes(const Trials& trials) {
  std::vector<std::string> named;
  for (const Part part : {Part::rectangles, Part::balance, Part::count}) {
    if (const auto mistake = name_mistake(part, decided_by(part, trials)))
      named.push_back(*mistake);
  }
  return fmt::to_string(fmt::join(named, " "));
}

std::string diagnose(const Trials& planned, const Trials& telling) {
  const Trials answered = where(telling, has_answer);
  std::vector<std::pair<double, std::string>> findings;
  bool has_named = false;
  for (const std::optional<Part> part : parts) {
    const Trials own = decided_by(part, answered);
    const double share = share_that_fails(own);
    // Boards with two faults add nothing to what the boards with one have shown.
    if (share == 0 || (!part && !findings.empty())) continue;
    const auto mistake = part ? name_mistake(*part, decided_by(part, telling)) : std::nullopt;
    has_named = has_named || mistake;
    findings.emplace_back(share, mistake ? *mistake : describe(decided_by(part, planned), own));
  }
  std::stable_sort(findings.begin(), findings.end(),
                   [](const auto& a, const auto& b) { return a.first > b.first; });
  std::vector<std::string> sentences;
  sentences.reserve(findings.size() + 1);
  for (auto& [share, sentence] : findings) sentences.push_back(std::move(sentence));
  // Where it only crashes, to call a kind of board right would blame the others.
  const bool has_size = size_that_is_right(planned).value_or(0) + 1 >= large;
  if (!has_named && (!findings.empty() || has_size)) sentences.push_back(summary(planned));
  std::erase(sentences, "");
  return fmt::to_string(fmt::join(sentences, " "));
}

}  // namespace chessboard::judge
