#include "judge/follow_up.hpp"

#include <algorithm>
#include <functional>
#include <utility>

namespace chessboard::judge {
namespace {

/// Enough to see an answer that comes one time in eight, as with the order of a small map in Go.
constexpr std::size_t repeat_count = 150;
constexpr Seconds time_for_repeats{0.3};

}  // namespace

FollowUp::FollowUp(const Settings& settings, Batch blank, Failure failure)
    : settings_(settings), failure_(std::move(failure)), batch_(std::move(blank)) {
  batch_.board_limit = settings.limit(failure_.report.verdict == Verdict::time_limit);
  ask(Stage::alone, {});
}

void FollowUp::ask(Stage stage, const Trials& before) {
  stage_ = stage;
  batch_.boards.clear();
  for (const Trial* trial : before) batch_.boards.emplace_back(trial->board);
  batch_.boards.emplace_back(trial().board);
  batch_.run_limit = stage == Stage::repeats ? time_for_repeats : Seconds::max();
}

void FollowUp::take(const Outcome& outcome) {
  switch (std::exchange(stage_, Stage::done)) {
    case Stage::alone: return take_alone(outcome);
    case Stage::repeats: return take_repeats(outcome);
    case Stage::replay: return take_replay(outcome);
    case Stage::done: return;
  }
}

void FollowUp::take_alone(const Outcome& outcome) {
  BoardReport alone = board_report(batch_, outcome, 0);
  output_alone_ = alone.output;
  if (is_same_result(alone, failure_.report)) alone_ = batch_;
  // A limit that was met only now may be the doing of a busy machine.
  if (alone_ || is_limit(alone.verdict)) {
    failing_boards_.assign(batch_.boards.begin(), batch_.boards.end());
    if (!failure_.report.actual) return;
  } else {
    reruns_.alone = std::move(alone);
  }
  ask(Stage::repeats, Trials(repeat_count - 1, failure_.trial));
}

/// Answers that change in the same way in two runs are no matter of chance.
void FollowUp::take_repeats(const Outcome& outcome) {
  const std::vector<std::string>& answers = outcome.answers;
  const bool is_steady =
      std::adjacent_find(answers.begin(), answers.end(), std::not_equal_to()) == answers.end();
  if (repeated_.empty() && !is_steady) {
    repeated_ = answers;
    stage_ = Stage::repeats;
    return;
  }
  const auto [first, second] =
      std::mismatch(repeated_.begin(), repeated_.end(), answers.begin(), answers.end());
  const Trials& earlier = failure_.earlier;
  if (first != repeated_.end() && second != answers.end()) {
    reruns_.by_chance = {Value(*first).text, Value(*second).text};
    failing_boards_.clear();
  } else if (reruns_.alone && batch_.form == Form::function && !earlier.empty() &&
             failure_.report.verdict != Verdict::time_limit) {
    replays_ = {earlier, {earlier.front()}};
    ask(Stage::replay, {earlier.back()});
  }
}

void FollowUp::take_replay(const Outcome& outcome) {
  const std::size_t last = batch_.boards.size() - 1;
  const bool is_whole = replays_.empty();
  // Memory is measured only now and then, so it runs out on another board each time.
  const bool is_full = is_whole && failure_.report.verdict == Verdict::memory_limit;
  reruns_.fails_after_same_calls =
      is_full || (outcome.answers.size() >= last &&
                  is_same_result(board_report(batch_, outcome, last), failure_.report));
  if (is_whole) return;
  if (reruns_.fails_after_same_calls) {
    failing_boards_.assign(batch_.boards.begin(), batch_.boards.end());
    return;
  }
  ask(Stage::replay, replays_.back());
  replays_.pop_back();
}

void FollowUp::add_to(Report& report) const {
  if (!alone_ && !report.actual) report.crash = report.output;
  report.output = output_alone_;
  report.failing_boards = failing_boards_;
  if (reruns_.fails_after_same_calls && failing_boards_.empty() && !settings_.seed) {
    report.failing_sizes = settings_.sizes;
  }
}

}  // namespace chessboard::judge
