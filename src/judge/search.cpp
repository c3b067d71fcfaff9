#include "judge/search.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "judge/diagnosis.hpp"
#include "judge/slips.hpp"

namespace chessboard::judge {
namespace {

using End = Outcome::End;

/// LeetCode calls a solution some hundred times, so memory that is never freed does no harm there.
/// Here, one that fills its memory only after this many calls is started afresh.
constexpr std::size_t enough_calls = 1000;
/// Prints of this length take a share of the time limit that is worth a note.
constexpr std::size_t many_printed_bytes = 100'000;

/// A function may take this many times a board's limit for the sample, and again for the rest.
constexpr int budget_in_boards = 10;
/// A solution that has failed should not keep its learner waiting. So a run is cut into slices, and
/// after a failure it goes on whole only if that would take no longer than the learner's patience.
constexpr Seconds first_slice{1};
/// The sample's pace has the runtime's warming up in it, so later boards may be this much faster.
constexpr int warming_up = 3;
/// Fewer boards are not worth the start of another process.
constexpr std::size_t enough_for_haste = 5000;

bool is_same_crash(const BoardReport& a, const BoardReport& b) {
  return a.verdict == b.verdict && a.line == b.line && (a.line || a.message == b.message);
}

bool every_board(const Trial& /*trial*/) { return true; }

}  // namespace

Search::Search(const Settings& settings, Batch blank)
    : settings_(settings), batch_(std::move(blank)), largest_thorough_(settings.sizes.largest) {
  add(Stage::sample, sample_boards, settings.sizes);
  ask();
}

void Search::add(Stage stage, BoardList list, Sizes sizes) {
  const std::vector<Trial>& trials = trials_of(list, batch_.form, sizes, settings_.seed);
  stage_ = stage;
  may_hurry_ = may_hurry_ && stops_.empty() && !schedule_.is_thinned();
  if (!has_failed_) scored_count_ += trials.size();
  schedule_.add(trials);
  for (const Stop& stop : stops_) drop_boards_like(stop);
  if (spare_time_ && schedule_.time_needed() / warming_up >= *spare_time_)
    schedule_.drop(every_board);
}

void Search::ask() {
  asked_ = schedule_.waiting();
  // One board shows whether a file is a whole program at all.
  if (batch_.form != Form::function && runs_.empty()) asked_.resize(1);
  batch_.boards.clear();
  for (const Trial* trial : asked_) batch_.boards.emplace_back(trial->board);
  batch_.board_limit = settings_.limit(has_timed_out_);
  batch_.is_hasty = may_hurry_ && stage_ != Stage::sample && asked_.size() >= enough_for_haste;
  batch_.run_limit = run_limit();
}

Seconds Search::run_limit() const {
  if (spare_time_) return *spare_time_;
  // What is left after thinning gets all the time that it needs, so that being slow hides nothing.
  if (schedule_.is_thinned() && settings_.wants_score) return Seconds::max();
  if (schedule_.is_thinned())
    return has_failed_ ? first_slice : std::max(first_slice, schedule_.time_used());
  // Most of a whole program's time is its start, which is not its fault.
  const Seconds left = batch_.form == Form::function
                           ? budget_in_boards * settings_.time_limit - schedule_.time_used()
                           : Seconds::max();
  // In haste, each slice costs several starts.
  const Seconds slice = std::max(first_slice, schedule_.time_used()) * (batch_.is_hasty ? 3 : 1);
  return settings_.wants_score ? left : std::min(left, slice);
}

void Search::take(const Outcome& outcome, bool has_started) {
  if (batch_.is_hasty && outcome.end != End::complete && outcome.end != End::run_time) {
    may_hurry_ = false;  // Only a careful run shows at which board it stops.
    return ask();
  }
  take_answers(outcome);
  if (outcome.end == End::run_time) {
    take_shortage();
  } else if (outcome.end != End::complete) {
    take_stop(outcome);
  }
  if (!has_started) schedule_.drop(every_board);
  if (has_started && schedule_.waiting().empty()) start_next_stage();
  ask();
}

void Search::take_answers(const Outcome& outcome) {
  const std::size_t count = outcome.answers.size();
  for (std::size_t k = 0; k < count; ++k) {
    Trial& trial = *asked_[k];
    trial.was_tried = true;
    trial.answer.emplace(outcome.answers[k]);
    has_failed_ = has_failed_ || !trial.is_right();
    if (!has_failed_) ++passed_count_;
  }
  for (std::size_t share = 0; share < outcome.share_count; ++share) {
    Trials& run = runs_.emplace_back();
    for (auto k = share; k < std::min(count + 1, asked_.size()); k += outcome.share_count) {
      run.push_back(asked_[k]);
    }
  }
  schedule_.advance(count, outcome.time);
  if (spare_time_) *spare_time_ -= outcome.time;
}

void Search::cut_short() {
  if (!has_failed_) return;
  spare_time_ = Seconds{};
  schedule_.drop(every_board);
  start_next_stage();
  ask();
}

/// Boards that there is no time for are added too, so that the report knows what it has not seen.
void Search::start_next_stage() {
  if (has_failed_ && !spare_time_) {
    const bool is_worth_it =
        !has_timed_out_ && !schedule_.is_thinned() && !is_constant(where(planned(), was_tried));
    spare_time_ = is_worth_it ? settings_.patience : Seconds{};
  }
  if (stage_ == Stage::sample) {
    if (schedule_.is_thinned() && !has_failed_) {
      // Twice what it seems to need, since its pace varies.
      const Seconds needed = 2 * schedule_.pace() * scored_count_ / budget_in_boards;
      limit_for_sample_ = Seconds{std::ceil(std::max(needed, 2 * settings_.time_limit).count())};
    }
    add(Stage::thorough, thorough_boards, settings_.sizes);
  }
  if (!has_failed_ || !schedule_.waiting().empty()) return;
  const std::size_t below = smallest_failure().n - 1;
  if (below >= largest_thorough_ || below < settings_.sizes.smallest) return;
  largest_thorough_ = below;
  add(Stage::smaller, boards_of_last_sizes, {settings_.sizes.smallest, below});
}

/// The run was stopped to look at the time, which is no fault of the solution.
void Search::take_shortage() {
  const bool is_in_a_hurry = has_failed_ && !settings_.wants_score;
  if (spare_time_ || (schedule_.is_thinned() && is_in_a_hurry)) {
    schedule_.drop(every_board);
  } else if (!schedule_.is_thinned() &&
             (run_limit() <= Seconds{} ||
              (is_in_a_hurry && schedule_.time_needed() > settings_.patience))) {
    schedule_.thin();
  }
}

void Search::take_stop(const Outcome& outcome) {
  const std::size_t index = outcome.answers.size();
  const bool is_slow = outcome.end == End::board_time;
  // Where memory is collected, a heap that is nearly full makes a call slow.
  const bool may_be_full = outcome.end == End::memory || (is_slow && stage_ != Stage::sample);
  if (may_be_full && index >= enough_calls) return;

  const Stop stop{asked_[index], board_report(batch_, outcome, index)};
  // A board that had only the shortened limit has not failed.
  if (!(is_slow && has_timed_out_)) {
    asked_[index]->was_tried = outcome.is_loaded;
    stops_.push_back(stop);
    prints_much_ |= is_slow && outcome.printed_bytes > many_printed_bytes;
  }
  has_failed_ = true;
  has_timed_out_ |= is_slow;
  drop_boards_like(stop);
}

/// From its size on, a time-out ends its whole kind, and a crash its own cell of the profile. For a
/// score, that would leave too much untried, so there a crash ends its kind only at its own size.
void Search::drop_boards_like(const Stop& stop) {
  const Trial& last = *stop.trial;
  const bool is_slow = stop.report.verdict == Verdict::time_limit;
  const bool is_scored = settings_.wants_score && !spare_time_;
  schedule_.drop([&](Trial& trial) {
    const bool is_near = is_scored ? trial.n == last.n : trial.n % 2 == last.n % 2;
    const bool is_like = !stop.report.board ||
                         (trial.kind == last.kind && trial.n >= last.n && (is_slow || is_near));
    trial.was_late = is_like && is_slow;
    return is_like;
  });
}

/// Of several, the first that was run.
const Trial& Search::smallest_failure() const {
  const Trial* smallest = nullptr;
  for (const Trials& run : runs_) {
    for (const Trial* trial : run) {
      if (!trial->was_tried || trial->is_right()) continue;
      if (smallest == nullptr || trial->n < smallest->n) smallest = trial;
    }
  }
  return smallest != nullptr ? *smallest : *stops_.front().trial;
}

Failure Search::failure_to_show() const {
  const Trial* shown = &smallest_failure();
  if (shown->answer)
    shown = &leading_failure(where(planned(), has_answer), where(scored(), has_answer));
  Failure failure{.report = {}, .trial = shown};
  for (const Trials& run : runs_) {
    const auto place = std::find(run.begin(), run.end(), shown);
    if (place != run.end()) failure.earlier.assign(run.begin(), place);
  }
  if (shown->answer) failure.report = answer_report(shown->board, *shown->answer);
  for (const Stop& stop : stops_) {
    if (stop.trial == shown) failure.report = stop.report;
  }
  return failure;
}

void Search::add_to(Report& report) const {
  for (const Stop& stop : stops_) {
    const auto is_same = [&](const BoardReport& other) {
      return is_same_crash(stop.report, other);
    };
    std::vector<BoardReport>& later = report.later_crashes;
    if (!is_same(report) && std::none_of(later.begin(), later.end(), is_same)) {
      later.push_back(stop.report);
    }
  }
  report.passed_count = passed_count_;
  report.limit_for_sample = limit_for_sample_;
  if (prints_much_) {
    report.notes.emplace_back("It prints a lot, and prints use time too. Try it without them.");
  }
}

}  // namespace chessboard::judge
