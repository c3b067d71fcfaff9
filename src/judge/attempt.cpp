#include "judge/attempt.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <utility>

#include "judge/score.hpp"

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
constexpr Seconds patience{3};
/// Enough to see an answer that comes one time in eight, as with the order of a small map in Go.
constexpr std::size_t repeat_count = 150;
constexpr Seconds time_for_repeats{0.3};

/// After one time-out the verdict is known, and nobody wants to wait as long again.
Seconds shortened(Seconds limit) { return std::min(limit, std::max(limit / 10, Seconds{0.1})); }

bool is_same_crash(const BoardReport& a, const BoardReport& b) {
  return a.verdict == b.verdict && a.line == b.line && (a.line || a.message == b.message);
}

}  // namespace

Attempt::Attempt(const SourceFile& source, const Settings& settings, Form form, bool in_dialect)
    : source_(source), settings_(settings), batch_{.form = form, .in_dialect = in_dialect} {
  const bool are_own = !settings.boards.empty();
  schedule_.add(are_own ? settings.boards : sample_boards(form, settings.sizes, settings.seed));
  // One board shows whether a file is a whole program at all.
  std::vector<Trial*> first = schedule_.waiting();
  if (are_own || form != Form::function) first.resize(1);
  ask(are_own ? Stage::own_board : Stage::sample, std::move(first));
}

void Attempt::ask(Stage stage, std::vector<Trial*> trials) {
  stage_ = stage;
  asked_ = std::move(trials);
  batch_.boards.clear();
  for (const Trial* trial : asked_) batch_.boards.push_back(trial->board);
  const bool is_hurried =
      stage >= Stage::alone ? report_.verdict == Verdict::time_limit : has_timed_out_;
  batch_.board_limit = is_hurried ? shortened(settings_.time_limit) : settings_.time_limit;
  batch_.run_limit = run_limit();
}

Seconds Attempt::run_limit() const {
  if (stage_ == Stage::repeats) return time_for_repeats;
  if (stage_ > Stage::thorough) return Seconds::max();
  // What is left after thinning gets all the time that it needs, so that being slow hides nothing.
  if (schedule_.is_thinned() && settings_.wants_score) return Seconds::max();
  if (schedule_.is_thinned())
    return has_failed() ? first_slice : std::max(first_slice, schedule_.time_used());
  // Most of a whole program's time is its start, which is not its fault.
  const Seconds left = form() == Form::function
                           ? budget_in_boards * settings_.time_limit - schedule_.time_used()
                           : Seconds::max();
  return settings_.wants_score ? left
                               : std::min(left, std::max(first_slice, schedule_.time_used()));
}

void Attempt::take(const Outcome& outcome) {
  is_absent_ = outcome.end == End::absent;
  if (is_absent_) why_absent_ = outcome.error;
  got_a_board_ |= form() == Form::function ? outcome.is_loaded : outcome.has_read_input;
  if (!outcome.warnings.empty()) report_.warnings = outcome.warnings;
  if (!outcome.note.empty() && !std::exchange(report_.is_loaded_in_part, true)) {
    report_.notes.push_back(outcome.note);
  }
  switch (stage_) {
    case Stage::sample:
    case Stage::thorough: return take_many(outcome);
    case Stage::own_board: return take_own_board(outcome);
    case Stage::together: return take_together(outcome);
    case Stage::alone: return take_alone(outcome);
    case Stage::repeats: return take_repeats(outcome);
    case Stage::replay: return take_replay(outcome);
    case Stage::done: return;
  }
}

void Attempt::cut_short() {
  if (has_failed() && (stage_ == Stage::sample || stage_ == Stage::thorough)) {
    ask(Stage::alone, {calls_.back()});
  }
}

void Attempt::take_many(const Outcome& outcome) {
  for (std::size_t k = 0; k < outcome.answers.size(); ++k) {
    Trial& trial = *asked_[k];
    trial.was_tried = true;
    gave_a_number_ |= trial.answer.emplace(outcome.answers[k]).number.has_value();
    if (has_failed()) continue;
    if (trial.is_right()) {
      ++report_.passed_count;
    } else {
      record(board_report(batch_, outcome, k), k);
    }
  }
  schedule_.advance(outcome.answers.size(), outcome.time);
  if (outcome.end == End::run_time) {
    take_shortage();
  } else if (outcome.end != End::complete) {
    take_stop(outcome);
  }

  if (!schedule_.waiting().empty() && (got_a_board_ || gave_a_number_)) {
    return ask(stage_, schedule_.waiting());
  }
  if (stage_ == Stage::sample && !has_failed()) {
    if (schedule_.is_thinned()) {
      // Twice what it seems to need, since its pace varies.
      const Seconds needed = 2 * schedule_.pace() * schedule_.planned().size() / budget_in_boards;
      report_.limit_for_sample =
          Seconds{std::ceil(std::max(needed, 2 * settings_.time_limit).count())};
    }
    schedule_.add(thorough_boards(form(), settings_.sizes, settings_.seed));
    if (!schedule_.waiting().empty()) return ask(Stage::thorough, schedule_.waiting());
  }
  stage_ = Stage::done;
  if (report_.board) ask(Stage::alone, {calls_.back()});
}

/// The run was stopped to look at the time, which is no fault of the solution.
void Attempt::take_shortage() {
  const bool is_in_a_hurry = has_failed() && !settings_.wants_score;
  if (schedule_.is_thinned()) {
    if (is_in_a_hurry) schedule_.drop([](const Trial&) { return true; });
  } else if (run_limit() <= Seconds{} ||
             (is_in_a_hurry && schedule_.pace() * schedule_.waiting().size() > patience)) {
    schedule_.thin();
  }
}

/// The run stopped before its last answer.
void Attempt::take_stop(const Outcome& outcome) {
  const std::size_t index = outcome.answers.size();
  // Where memory is collected, a heap that is nearly full makes a call slow.
  const bool may_be_full =
      outcome.end == End::memory || (outcome.end == End::board_time && stage_ == Stage::thorough);
  if (may_be_full && index >= enough_calls) return;

  Trial& last = *asked_[index];
  const bool is_slow = outcome.end == End::board_time;
  // A board that had only the shortened limit has not failed.
  if (!(is_slow && has_timed_out_)) {
    last.was_tried = outcome.is_loaded;
    record(board_report(batch_, outcome, index), index);
    if (is_slow && outcome.printed_bytes > many_printed_bytes) {
      report_.notes.emplace_back("It prints a lot, and prints use time too. Try it without them.");
    }
  }
  has_timed_out_ |= is_slow;
  // A time-out ends its whole kind, and a crash its own cell of the profile. For a score, that
  // would leave too much untried, so there a crash ends its kind only at its own size.
  schedule_.drop([&](const Trial& trial) {
    const bool is_near = settings_.wants_score ? trial.n == last.n : trial.n % 2 == last.n % 2;
    return !outcome.is_loaded || (trial.kind == last.kind && (is_slow || is_near));
  });
}

void Attempt::record(BoardReport failure, std::size_t index) {
  if (!has_failed()) {
    static_cast<BoardReport&>(report_) = std::move(failure);
    calls_.assign(asked_.begin(), asked_.begin() + static_cast<std::ptrdiff_t>(index + 1));
    return;
  }
  const auto is_same = [&](const BoardReport& other) { return is_same_crash(failure, other); };
  auto& later = report_.later_crashes;
  if (!is_same(report_) && std::none_of(later.begin(), later.end(), is_same)) {
    later.push_back(std::move(failure));
  }
}

void Attempt::take_own_board(const Outcome& outcome) {
  BoardReport one = board_report(batch_, outcome, 0);
  if (one.verdict == Verdict::accepted) one.message = "This board was run alone.";
  gave_a_number_ |= one.actual && one.actual->number;
  if (!has_failed()) {
    record(one, 0);
    if (!has_failed()) ++report_.passed_count;
  }
  stage_ = Stage::done;
  if (!one.board) return;  // It would fail to load on the others too.
  report_.each_board.push_back(std::move(one));
  schedule_.advance(1, {});
  own_.push_back(asked_[0]);
  if (!schedule_.waiting().empty()) return ask(Stage::own_board, {schedule_.waiting().front()});
  if (has_failed() || own_.size() == 1 || form() != Form::function)
    return ask(Stage::alone, calls_);
  ask(Stage::together, own_);
}

void Attempt::take_together(const Outcome& outcome) {
  for (std::size_t k = 0; k < asked_.size(); ++k) {
    BoardReport one = board_report(batch_, outcome, k);
    if (one.verdict == Verdict::accepted) continue;
    one.message = "This board passes when it is run alone, but fails after the boards above.";
    static_cast<BoardReport&>(report_) = report_.each_board[k] = std::move(one);
    report_.passed_count = k;
    stage_ = Stage::done;
    return;
  }
  ask(Stage::alone, calls_);
}

void Attempt::take_alone(const Outcome& outcome) {
  stage_ = Stage::done;
  BoardReport alone = board_report(batch_, outcome, 0);
  const bool is_same = is_same_result(alone, report_);
  if (is_same) alone_ = batch_;
  if (!report_.each_board.empty()) return;
  if (!is_same && !report_.actual) report_.crash = report_.output;
  report_.output = alone.output;
  // A limit that was met only now may be the doing of a busy machine.
  if (is_same || is_limit(alone.verdict)) {
    report_.failing_boards = {*report_.board};
    return report_.actual ? ask_for_repeats() : void();
  }
  reruns_.alone = std::move(alone);
  ask_for_repeats();
}

void Attempt::ask_for_repeats() { ask(Stage::repeats, std::vector(repeat_count, calls_.back())); }

/// Answers that change in the same way in two runs are no matter of chance.
void Attempt::take_repeats(const Outcome& outcome) {
  const std::vector<std::string>& answers = outcome.answers;
  const bool is_steady =
      std::adjacent_find(answers.begin(), answers.end(), std::not_equal_to()) == answers.end();
  if (repeated_.empty() && !is_steady) {
    repeated_ = answers;
    return ask_for_repeats();
  }
  const auto [first, second] =
      std::mismatch(repeated_.begin(), repeated_.end(), answers.begin(), answers.end());
  if (first != repeated_.end() && second != answers.end()) {
    reruns_.by_chance = {Value(*first).text, Value(*second).text};
    report_.failing_boards.clear();
  } else if (reruns_.alone && form() == Form::function && calls_.size() > 1 &&
             report_.verdict != Verdict::time_limit) {
    Trial* const shown = calls_.back();
    replays_ = {calls_, {calls_.front(), shown}};
    return ask(Stage::replay, {calls_[calls_.size() - 2], shown});
  }
  stage_ = Stage::done;
}

void Attempt::take_replay(const Outcome& outcome) {
  stage_ = Stage::done;
  const std::size_t last = asked_.size() - 1;
  const bool is_whole = replays_.empty();
  // Memory is measured only now and then, so it runs out on another board each time.
  const bool is_full = is_whole && report_.verdict == Verdict::memory_limit;
  if (!is_full && (outcome.answers.size() < last ||
                   !is_same_result(board_report(batch_, outcome, last), report_))) {
    if (is_whole) return;
    ask(Stage::replay, replays_.back());
    return replays_.pop_back();
  }
  reruns_.fails_after_same_calls = true;
  if (!is_whole) {
    report_.failing_boards = batch_.boards;
  } else if (!settings_.seed) {
    report_.failing_sizes = settings_.sizes;
  }
}

Report Attempt::report(const Trace& trace) const {
  Report report = report_;
  report.source = source_;
  if (trace.last) add_trace(trace, source_, report);
  if (auto& each = report.each_board; trace.last && !each.empty()) {
    add_trace(trace, source_, each[std::min(report.passed_count, each.size() - 1)]);
  }
  report.shows_steps = settings_.wants_steps;
  if (!has_failed()) report.warnings.clear();
  if (report.verdict == Verdict::compile_error) explain_compile_error(report);
  if (report.verdict == Verdict::time_limit && report.board && !report.line) {
    report.notes.emplace_back(
        "There is no line, because the judge cannot follow this code while it runs.");
  }
  if (report.shows_steps && report.board && !settings_.boards.empty() && trace.steps.empty()) {
    report.notes.emplace_back("There are no steps, because the judge could not follow this call.");
  }
  if (!settings_.boards.empty()) return report;
  const Trials planned = schedule_.planned();
  for (const Trial* trial : planned) report.profile.add(*trial);
  if (got_a_board_) report.goals = goals_of(planned);
  if (has_failed() && got_a_board_) report.losses = losses_in(planned);
  if (got_a_board_ || !has_failed()) report.score = 100;
  for (const Loss& loss : report.losses) *report.score -= loss.points;
  if (!has_failed()) {
    report.message = what_accepted_covers(planned, form());
  } else if (report.board) {
    explain(planned, *calls_.back(), reruns_, form(), report);
  }
  return report;
}

}  // namespace chessboard::judge
