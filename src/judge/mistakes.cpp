// Each classic mistake as a test of one answer. Where programs with the same mistake differ, as
// in how they round, the test allows for all of them.
#include "judge/mistakes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <map>
#include <set>

namespace chessboard::judge {
namespace {

/// Whether an answer is what a mistake gives, or nothing where that cannot be predicted.
using Match = std::optional<bool>;

struct Mistake {
  std::string words;  ///< They follow "this mistake:".
  std::function<Match(const Trial& trial, double answer)> match;
  /// Where `match` also allows the right answer: the boards that the mistake usually fails.
  std::function<bool(const Trial& trial)> fails{};
};

// Mistakes in the check for odd rectangles.

/// Whether the rows differ in more than their kind, if the last rows and columns are left out.
bool has_odd_rectangle(const Board& board, std::size_t rows_left_out,
                       std::size_t columns_left_out) {
  for (std::size_t r = 1; r + rows_left_out < board.rows(); ++r) {
    for (std::size_t c = 1; c + columns_left_out < board.columns(); ++c) {
      if ((board.at(r, c) != board.at(0, c)) != (board.at(r, 0) != board.at(0, 0))) return true;
    }
  }
  return false;
}

/// For the rows and for the columns: how many differ, and whether all are balanced.
std::array<std::pair<std::size_t, bool>, 2> survey(const Board& board) {
  std::array<std::pair<std::size_t, bool>, 2> results;
  for (std::size_t axis = 0; axis < 2; ++axis) {
    std::set<std::vector<bool>> kinds;
    bool are_balanced = true;
    for (std::size_t k = 0; k < board.rows(); ++k) {
      std::vector<bool> line;
      Tally tally;
      for (std::size_t place = 0; place < board.rows(); ++place) {
        line.push_back(axis == 0 ? board.at(k, place) : board.at(place, k));
        tally.add(line.back());
      }
      kinds.insert(line);
      are_balanced = are_balanced && best_target(tally);
    }
    results.at(axis) = {kinds.size(), are_balanced};
  }
  return results;
}

std::vector<Mistake> rectangle_mistakes() {
  const auto skips = [](std::size_t rows, std::size_t columns) {
    return [=](const Trial& trial, double answer) {
      return (answer == -1) == has_odd_rectangle(trial.board, rows, columns);
    };
  };
  return {{"there is no rectangle check. Every row must be row 0 or its opposite.",
           [](const Trial&, double answer) { return answer != -1; }},
          {"the last row is skipped when rows are compared.", skips(1, 0)},
          {"the last column is skipped when rows are compared.", skips(0, 1)},
          {"the last row and the last column are skipped when rows are compared.", skips(1, 1)},
          {"two kinds of line are accepted even when they are not opposites.",
           [](const Trial& trial, double answer) {
             if (answer == -1) return true;
             const auto [rows, columns] = survey(trial.board);
             return rows.first == 2 || columns.first == 2;
           },
           [](const Trial& trial) {
             const auto [rows, columns] = survey(trial.board);
             return rows.first == 2 && columns.first == 2;
           }},
          {"only the ones in each line are counted. That is not enough. Every row must be row 0 or "
           "its opposite.",
           [](const Trial& trial, double answer) {
             const auto [rows, columns] = survey(trial.board);
             return answer == -1 ? !rows.second || !columns.second : rows.second || columns.second;
           }}};
}

// Mistakes in the balance check.

/// Ones less zeros.
int surplus(const Tally& line) { return static_cast<int>(2 * line.ones - line.length); }

std::vector<Mistake> balance_mistakes() {
  /// `misses(axis, surplus)` says whether the check lets an unbalanced line through.
  const auto check = [](auto misses) {
    return [=](const Trial& trial, double answer) -> Match {
      for (std::size_t axis = 0; axis < 2; ++axis) {
        const Tally& line = axis == 0 ? trial.first_column : trial.first_row;
        if (!best_target(line) && !misses(axis, surplus(line))) return answer == -1;
      }
      // A count of the kinds of row still rejects a board that has only one.
      const auto is_plain = [](const Tally& line) { return line.ones % line.length == 0; };
      return answer != -1 || is_plain(trial.first_column) || is_plain(trial.first_row);
    };
  };
  const auto is_within = [](int most, const Trial& trial) {
    return std::max(std::abs(surplus(trial.first_column)), std::abs(surplus(trial.first_row))) <=
           most;
  };
  const std::string rule = ". A line's counts of ones and zeros may differ by at most 1.";
  return {
      {"there is no balance check for row 0 or column 0" + rule,
       check([](std::size_t, int) { return true; })},
      {"the balance of column 0 is not checked" + rule,
       check([](std::size_t axis, int) { return axis == 0; })},
      {"the balance of row 0 is not checked" + rule,
       check([](std::size_t axis, int) { return axis == 1; })},
      {"the balance check misses a line with too many ones" + rule,
       check([](std::size_t, int extra) { return extra > 0; })},
      {"the balance check misses a line with too many zeros" + rule,
       check([](std::size_t, int extra) { return extra < 0; })},
      {"the balance check is too loose, and misses a line that is one cell from balanced" + rule,
       [=](const Trial& trial, double answer) { return answer == -1 || is_within(3, trial); },
       [=](const Trial& trial) { return trial.n > 2 && is_within(2, trial); }},
      {"-1 is returned only when row 0 and column 0 are both unbalanced, but one is enough.",
       [](const Trial& trial, double answer) {
         return (answer == -1) == (trial.kind == Kind::several_faults);
       }}};
}

// Mistakes in the count.

/// What a solution takes for the misplaced cells of a balanced line, which it then halves.
using Misplaced = std::optional<int>;
using Count = Misplaced (*)(const Tally& line, bool corner);
constexpr int refused = -1;

int against(const Tally& line, bool start) { return static_cast<int>(mismatches(line, start)); }
bool is_odd(const Tally& line) { return line.length % 2 == 1; }
bool best_start(const Tally& line) { return best_target(line)->starts_with_one; }
Misplaced true_count(const Tally& line, bool /*corner*/) { return against(line, best_start(line)); }

Misplaced one_start(const Tally& line, bool start) {
  // Where an odd line cannot reach the one pattern, programs differ too much to predict.
  return is_odd(line) && best_start(line) != start ? Misplaced{} : against(line, start);
}

int start_at_odd_size(const Tally& line, bool start) {
  return against(line, is_odd(line) ? start : best_start(line));
}

/// A mistake that may be made on either axis, in any of several ways.
struct LineMistake {
  std::string words;
  std::vector<Count> ways;
};

std::vector<LineMistake> line_mistakes() {
  using Line = const Tally&;
  using Result = Misplaced;
  return {
      {"there is no halving. One swap fixes two misplaced lines.",
       {[](Line line, bool) -> Result { return 2 * *true_count(line, false); }}},
      {"the count is halved once too often. Each misplaced 1 needs a swap of its own.",
       {[](Line line, bool) -> Result { return *true_count(line, false) / 2; }}},
      {"swaps are left out of the count.", {[](Line, bool) -> Result { return 0; }}},
      {"only one start colour is tried. A line may end up as 0101... or as 1010...",
       {[](Line line, bool) { return one_start(line, false); },
        [](Line line, bool) { return one_start(line, true); }, one_start}},
      {"at even size, the pattern that is further away is taken. Both are possible, so take the "
       "closer one.",
       {[](Line line, bool) -> Result { return against(line, best_start(line) == is_odd(line)); }}},
      {"the minimum is taken at odd size. There, only the pattern with as many ones as the line is "
       "possible, even when the other is closer.",
       {[](Line line, bool) -> Result {
         return std::min(against(line, false), against(line, true));
       }}},
      {"the wrong pattern is taken at odd size. There, the target must have as many ones as the "
       "line.",
       {[](Line line, bool) -> Result { return start_at_odd_size(line, !best_start(line)); },
        [](Line line, bool) -> Result { return start_at_odd_size(line, false); },
        [](Line line, bool) -> Result { return start_at_odd_size(line, true); },
        [](Line line, bool corner) -> Result { return start_at_odd_size(line, corner); }}},
      {"at odd size, only one of the two balanced counts is accepted. A line may have one more 1 "
       "than 0, or one more 0 than 1.",
       {[](Line line, bool) { return surplus(line) > 0 ? refused : true_count(line, false); },
        [](Line line, bool) { return surplus(line) < 0 ? refused : true_count(line, false); }}}};
}

Match adds_halves(std::array<Count, 2> counts, const Trial& trial, double answer) {
  const Misplaced down = counts[0](trial.first_column, trial.board.at(0, 0));
  const Misplaced across = counts[1](trial.first_row, trial.board.at(0, 0));
  if (down == refused || across == refused) return answer == -1;
  if (!down || !across) return std::nullopt;
  return std::abs(2 * answer - (*down + *across)) <= *down % 2 + *across % 2;
}

std::vector<Mistake> count_mistakes() {
  const auto combines = [](auto total) {
    return [=](const Trial& trial, double answer) {
      return answer == static_cast<double>(total(best_target(trial.first_column)->swaps,
                                                 best_target(trial.first_row)->swaps));
    };
  };
  const std::string sum = " The answer is the row swaps plus the column swaps.";
  std::vector<Mistake> all = {
      {"one start colour is chosen for both axes together. Row 0 and column 0 each take their own "
       "closer pattern.",
       [](const Trial& trial, double answer) -> Match {
         if (trial.n % 2 == 1) return std::nullopt;
         const int to_0101 = against(trial.first_column, false) + against(trial.first_row, false);
         return 2 * answer == std::min(to_0101, static_cast<int>(2 * trial.n) - to_0101);
       }},
      {"-1 is returned at every odd size, as if a line needed exactly as many ones as zeros. At "
       "odd size they differ by 1.",
       [](const Trial& trial, double answer) {
         return answer == (trial.n % 2 == 1 ? -1 : trial.expected);
       }},
      {"only the larger of the two counts is returned." + sum,
       combines([](auto a, auto b) { return std::max(a, b); })},
      {"only the smaller of the two counts is returned." + sum,
       combines([](auto a, auto b) { return std::min(a, b); })},
      {"column 0 is used for both counts." + sum, combines([](auto a, auto) { return 2 * a; })},
      {"row 0 is used for both counts." + sum, combines([](auto, auto b) { return 2 * b; })}};
  const auto add = [&](const std::string& words, Count down, Count across) {
    all.push_back({words, std::bind_front(adds_halves, std::array{down, across})});
  };
  for (const auto& [words, ways] : line_mistakes()) {
    for (const Count way : ways) {
      add(words + " This affects only column 0, and so the row swaps.", way, true_count);
      add(words + " This affects only row 0, and so the column swaps.", true_count, way);
      for (const Count other : ways) add(words, way, other);
    }
  }
  return all;
}

/// Whether the mistake gives every answer that it can predict, and the solution fails most of the
/// boards that the mistake fails.
bool explains(const Mistake& mistake, const Trials& trials) {
  std::size_t its_failures = 0;
  std::size_t shared = 0;
  for (const Trial* trial : trials) {
    const auto answer = trial->number();
    if (!answer || mistake.match(*trial, *answer) == false) return false;
  }
  for (const Trial* trial : trials) {
    if (mistake.fails ? !mistake.fails(*trial) : mistake.match(*trial, trial->expected) != false)
      continue;
    ++its_failures;
    if (trial->number() != trial->expected) ++shared;
  }
  return 2 * shared > its_failures;
}

/// A check that is missed leads on to a count. One that works but returns something other than
/// -1 gives the same for all boards of a size.
bool goes_on_to_count(const Trials& trials) {
  std::map<std::size_t, std::optional<Value>> by_size;
  return std::any_of(trials.begin(), trials.end(), [&](const Trial* trial) {
    return !trial->is_right() &&
           by_size.try_emplace(trial->n, trial->answer).first->second != trial->answer;
  });
}

/// A check of the balance, right or wrong, treats alike all boards with the same counts.
bool goes_by_counts(const Trials& trials) {
  std::map<std::array<std::size_t, 3>, bool> refuses;
  return all(trials, [&](const Trial& trial) {
    const bool is_refused = trial.number() == -1;
    return refuses.try_emplace({trial.n, trial.first_row.ones, trial.first_column.ones}, is_refused)
               .first->second == is_refused;
  });
}

}  // namespace

std::optional<std::string> name_mistake(Part part, const Trials& trials) {
  static const std::array classics = {rectangle_mistakes(), balance_mistakes(), count_mistakes()};
  if (part != Part::count && !goes_on_to_count(trials)) return std::nullopt;
  if (part == Part::balance && !goes_by_counts(trials)) return std::nullopt;
  std::set<std::string> named;
  for (const Mistake& mistake : classics.at(static_cast<std::size_t>(part))) {
    if (explains(mistake, trials)) named.insert(mistake.words);
  }
  if (named.size() != 1) return std::nullopt;
  constexpr std::array boards = {"with an odd rectangle", "with an unbalanced line",
                                 "that can be solved"};
  return fmt::format("On boards {}, it gives the same answers as code with this mistake: {}",
                     boards.at(static_cast<std::size_t>(part)), *named.begin());
}

}  // namespace chessboard::judge
