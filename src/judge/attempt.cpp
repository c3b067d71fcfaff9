#include "judge/attempt.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "judge/diagnosis.hpp"
#include "judge/slips.hpp"

namespace chessboard::judge {
namespace {

using End = Outcome::End;

/// LeetCode calls a solution some hundred times, so memory that is never freed does no harm there.
/// Here, the solution is started afresh after this many boards.
constexpr std::size_t most_boards_at_once = 5000;
constexpr int run_limit_in_boards = 10;
/// Prints of this length take a share of the time limit that is worth a note.
constexpr std::size_t many_printed_bytes = 100'000;

/// After one time-out the verdict is known, and nobody wants to wait as long again.
Seconds shortened(Seconds limit) { return std::min(limit, std::max(limit / 10, Seconds{0.1})); }

bool is_same_result(const BoardReport& a, const BoardReport& b) {
  return a.verdict == b.verdict && a.actual == b.actual;
}

bool is_same_crash(const BoardReport& a, const BoardReport& b) {
  return a.verdict == b.verdict && a.line == b.line && (a.line || a.message == b.message);
}

/// Each cell of the profile is one mark. Counting boards would reward `return -1`.
int score_of(const Profile& profile, const Trials& trials) {
  if (is_constant(where(trials, [](const Trial& trial) { return trial.answer; }))) return 0;
  const bool counts_swaps = !all(
      trials, [](const Trial& trial) { return trial.expected <= 0 || !(trial.number() >= 0); });
  int marks = 0;
  int won = 0;
  for (std::size_t kind = 0; kind < kind_names.size(); ++kind) {
    const bool is_solvable = static_cast<Kind>(kind) <= Kind::both_swaps;
    for (const Profile::Tally& tally : profile.tallies.at(kind)) {
      if (tally.planned > 0) ++marks;
      if (tally.mark() == '.' && (is_solvable || counts_swaps)) ++won;
    }
  }
  return 100 * won / std::max(marks, 1);
}

/// Whether the last word of the prints is the right answer.
bool prints_answer(std::string_view output, int expected) {
  output = output.substr(0, output.find_last_not_of(" \n") + 1);
  return Value(output.substr(output.find_last_of(" \n") + 1)).integer == expected;
}

}  // namespace

Attempt::Attempt(const SourceFile& source, const Settings& settings, Form form, bool in_dialect)
    : source_(source),
      settings_(settings),
      boards_(settings.boards.empty() ? boards_for(form, settings.sizes) : settings.boards),
      trials_(boards_.begin(), boards_.end()),
      batch_{.form = form, .in_dialect = in_dialect} {
  if (!settings.boards.empty()) {
    ask({trials_.data()}, &Attempt::take_own_board);
    return;
  }
  for (Trial& trial : trials_) waiting_.push_back(&trial);
  ask_for_waiting();
}

void Attempt::take(const Outcome& outcome) {
  is_absent_ = outcome.end == End::absent;
  got_a_board_ |= form() == Form::function ? outcome.is_loaded : outcome.has_read_input;
  if (!outcome.dialect.empty()) dialect_ = outcome.dialect;
  (this->*std::exchange(then_, nullptr))(outcome);
}

void Attempt::ask(const std::vector<Trial*>& trials, Then then, bool is_traced) {
  batch_.boards.clear();
  for (const Trial* trial : trials) batch_.boards.push_back(*trial->board);
  batch_.board_limit = has_timed_out_ ? shortened(settings_.time_limit) : settings_.time_limit;
  batch_.run_limit = run_limit_in_boards * settings_.time_limit - time_used_;
  batch_.is_traced = is_traced && settings_.can_trace;
  then_ = then;
}

void Attempt::ask_for_waiting() {
  // One board shows whether a file is a whole program at all.
  const bool is_probe = form() != Form::function && !trials_[0].was_tried;
  const auto count = std::min(waiting_.size(), is_probe ? 1 : most_boards_at_once);
  ask({waiting_.begin(), waiting_.begin() + static_cast<std::ptrdiff_t>(count)},
      &Attempt::take_waiting);
}

void Attempt::take_waiting(const Outcome& outcome) {
  const std::size_t answered = outcome.answers.size();
  for (std::size_t k = 0; k < answered; ++k) {
    Trial& trial = *waiting_[k];
    trial.was_tried = true;
    trial.answer.emplace(outcome.answers[k]);
    if (!trial.passed() && !has_failed()) {
      record(report_on(outcome, k), trial);
    }
  }
  waiting_.erase(waiting_.begin(), waiting_.begin() + static_cast<std::ptrdiff_t>(answered));
  time_used_ += outcome.time;

  if (outcome.end != End::complete) {
    Trial& last = *waiting_.front();
    const bool is_slow = outcome.end == End::board_time || outcome.end == End::run_time;
    BoardReport failure = report_on(outcome, answered);
    const bool stops_all = !failure.board;
    // A board that had only the shortened limit has not failed.
    if (!(is_slow && has_timed_out_)) {
      last.was_tried = failure.board.has_value();
      record(std::move(failure), last);
      if (is_slow && outcome.printed_bytes > many_printed_bytes) {
        report_.notes.emplace_back(
            "It prints a lot, and prints use time too. Try it without them.");
      }
    }
    has_timed_out_ |= is_slow;
    // A crash ends its own cell of the profile. A time-out costs more, so it ends its whole kind.
    std::erase_if(waiting_, [&](const Trial* trial) {
      return stops_all || (trial->kind == last.kind && (is_slow || trial->n % 2 == last.n % 2));
    });
  }

  if (!waiting_.empty() && (got_a_board_ || gave_a_number())) return ask_for_waiting();
  time_used_ = {};
  if (report_.board) ask({&trials_[report_.passed]}, &Attempt::take_alone, true);
}

void Attempt::record(BoardReport failure, const Trial& trial) {
  if (!has_failed()) {
    static_cast<BoardReport&>(report_) = std::move(failure);
    report_.passed = static_cast<std::size_t>(&trial - trials_.data());
    return;
  }
  const auto is_same = [&](const BoardReport& other) { return is_same_crash(failure, other); };
  auto& later = report_.later_crashes;
  if (!is_same(report_) && std::none_of(later.begin(), later.end(), is_same)) {
    later.push_back(std::move(failure));
  }
}

void Attempt::take_alone(const Outcome& outcome) {
  BoardReport alone = report_on(outcome, 0);
  const bool is_same = is_same_result(alone, report_);
  if (!is_same && !report_.actual) report_.crash = report_.output;
  report_.output = std::move(alone.output);
  if (is_same) return take_trace(outcome);
  // Tracing takes time and memory, so a limit that was met only now says nothing.
  if (alone.verdict == Verdict::time_limit || alone.verdict == Verdict::memory_limit) return;

  // A variable that is never set may hold the right answer by luck.
  const bool may_be_slip =
      alone.verdict != Verdict::accepted || is_garbage(trials_[report_.passed]);
  if (may_be_slip && find_slip(tried(), form())) return;

  report_.slip = why_it_varies(report_, alone);
  if (alone.verdict != Verdict::accepted || form() != Form::function || report_.passed == 0 ||
      report_.verdict == Verdict::time_limit) {
    return;
  }
  std::vector<Trial*> same_calls;
  for (std::size_t k = report_.passed / most_boards_at_once * most_boards_at_once;
       k <= report_.passed; ++k) {
    same_calls.push_back(&trials_[k]);
  }
  ask(same_calls, &Attempt::take_replay);
}

/// Chance would not fail on just the same board again, so the earlier calls are the suspects.
void Attempt::take_replay(const Outcome& outcome) {
  const std::size_t last = batch_.boards.size() - 1;
  if (report_.verdict == Verdict::memory_limit) {
    report_.slip = "This board passes when it is run alone. Is memory kept from earlier calls?";
    return;
  }
  if (outcome.answers.size() < last || !is_same_result(report_on(outcome, last), report_)) return;
  for (std::size_t k = 0; k < last; ++k) {
    if (trials_[report_.passed - last + k].answer != Value(outcome.answers[k])) return;
  }
  report_.slip =
      "This board passes when it is run alone, but it failed twice after the same earlier boards. "
      "Is state leaking between calls? Look for a static or global variable that is not reset, or "
      "for memory that is read before it is set.";
}

void Attempt::take_own_board(const Outcome& outcome) {
  Trial& trial = trials_[report_.each_board.size()];
  BoardReport one = report_on(outcome, 0);
  if (one.actual) one.message = "This board was run alone.";
  trial.answer = one.actual;
  const bool is_last = &trial == &trials_.back();
  if (!has_failed()) {
    static_cast<BoardReport&>(report_) = one;
    if (trial.passed()) ++report_.passed;
  }
  if (!one.board) return;  // It would fail to load on the others too.
  report_.each_board.push_back(std::move(one));
  if (!is_last) return ask({&trial + 1}, &Attempt::take_own_board);
  has_timed_out_ = report_.verdict == Verdict::time_limit;
  if (settings_.can_trace) {
    ask({&trials_[std::min(report_.passed, trials_.size() - 1)]}, &Attempt::take_trace, true);
  }
}

void Attempt::take_trace(const Outcome& outcome) {
  if (outcome.trace.steps.empty() || !is_same_result(report_on(outcome, 0), report_)) return;
  report_.trace = outcome.trace;
  report_.line = outcome.trace.steps.back().line;
  if (outcome.trace.minus_one && report_.actual && report_.actual->integer == -1) {
    report_.line = outcome.trace.minus_one->line;
  }
  if (auto& each = report_.each_board; !each.empty()) {
    each[std::min(report_.passed, each.size() - 1)].trace = report_.trace;
    each[std::min(report_.passed, each.size() - 1)].line = report_.line;
  }
}

/// On the batch's board at `index`: one that was answered, or the one on which the run ended.
BoardReport Attempt::report_on(const Outcome& outcome, std::size_t index) const {
  BoardReport report{.board = batch_.boards[index], .output = outcome.output};
  if (index < outcome.answers.size()) {
    report.actual.emplace(outcome.answers[index]);
    if (report.actual->integer == Trial(*report.board).expected) return report;
    report.verdict = Verdict::wrong_answer;
    report.message = "This is a smallest board on which it fails.";
    return report;
  }
  const std::string_view when = outcome.is_loaded ? "on this board" : "before the first board";
  if (!outcome.is_loaded) report.board.reset();
  report.line = source_.line_blamed_in(outcome.output);
  report.error = outcome.error;
  switch (outcome.end) {
    case End::run_time:
      return {.verdict = Verdict::time_limit,
              .message = fmt::format(
                  "No one board was too slow, but the first {} took more than {:g} s in all.",
                  tried().size(), run_limit_in_boards * settings_.time_limit.count())};
    case End::board_time:
      report.verdict = Verdict::time_limit;
      report.message =
          fmt::format("It ran for more than {:g} s {}.", batch_.board_limit.count(), when);
      report.line.reset();
      break;
    case End::memory:
      report.verdict = Verdict::memory_limit;
      report.message = fmt::format("It needed more than {} MiB {}.", memory_limit_mib, when);
      break;
    case End::invalid:
    case End::absent:
      report.verdict = Verdict::compile_error;
      report.message = fmt::format("It was compiled with: {}", outcome.toolchain);
      report.error = outcome.output;
      report.board.reset();
      break;
    default:
      report.verdict = Verdict::runtime_error;
      report.message = outcome.error.empty()
                           ? fmt::format("It stopped {} ({}).", when, outcome.exit)
                           : fmt::format("It stopped {}, with {}", when, outcome.error);
  }
  return report;
}

Trials Attempt::tried() const {
  Trials trials;
  for (const Trial& trial : trials_) {
    if (trial.was_tried) trials.push_back(&trial);
  }
  return trials;
}

bool Attempt::gave_a_number() const {
  return std::any_of(trials_.begin(), trials_.end(),
                     [](const Trial& trial) { return trial.number().has_value(); });
}

Report Attempt::report() const {
  Report report = report_;
  report.source = source_;
  if (!settings_.boards.empty()) return report;
  for (const Trial& trial : trials_) report.profile.add(trial);
  report.score = has_failed() ? std::min(score_of(report.profile, tried()), 99) : 100;
  if (report.verdict == Verdict::accepted) {
    report.passed = passed();
    report.message = fmt::format("All {0} boards passed, from {1}x{1} to {2}x{2}.", report.passed,
                                 trials_.front().n, trials_.back().n);
  } else if (!report.profile.is_empty && report.slip.empty()) {
    explain(report);
  }
  return report;
}

/// Stops at the first thing that explains the failures.
void Attempt::explain(Report& report) const {
  const Trials trials = tried();
  const Trial& first = trials_[report.passed];
  const bool met_a_limit =
      report.verdict == Verdict::time_limit || report.verdict == Verdict::memory_limit;
  if (source_.is_starter()) {
    report.slip = "This is still the starter, which gives 0 on every board. Write your code in it.";
  } else if (first.answer && first.answer->is_nothing() && form() == Form::function &&
             prints_answer(report.output, first.expected)) {
    report.slip = "It prints the right answer and returns nothing. Return the answer instead.";
  } else if (met_a_limit &&
             all(trials, [](const Trial& trial) { return !trial.answer || trial.passed(); })) {
    const Trials smaller = where(trials, [&](const Trial& trial) { return trial.n < first.n; });
    if (smaller.empty()) {
      report.slip =
          "It does not finish even at the smallest size. Is there a loop that never ends, or a "
          "function that calls itself for ever?";
      return;
    }
    report.sizes_that_finish = Sizes{trials_[0].n, smaller.back()->n};
    report.diagnosis = why_it_is_slow(smaller.back()->n, report.board.has_value());
  } else if (const auto slip = find_slip(trials, form())) {
    report.slip = slip->words;
    if (slip->keeps_counts) report.diagnosis = named_mistakes(trials);
  } else if (report.board) {
    report.diagnosis = diagnose(trials, trials.size() == trials_.size());
  }
}

}  // namespace chessboard::judge
