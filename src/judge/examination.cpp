#include "judge/examination.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstring>
#include <utility>

#include "judge/diagnosis.hpp"

namespace chessboard::judge {
namespace {

/// The verdict on a run that ended too soon, after `passed` boards and on `board`.
Report report_on(const Run& run, const Board& board, std::size_t passed, TimeLimits limits) {
  const std::string_view when = run.loaded ? "on this board" : "before the first board";
  Report report{.verdict = Verdict::time_limit, .passed = passed};
  if (run.end == Run::End::run_time) {
    report.message =
        fmt::format("No one board was too slow, but the first {} took more than {:g} s in all.",
                    passed, limits.run.count());
    return report;
  }
  if (run.loaded) report.board = board;
  report.output = run.output;
  if (run.end == Run::End::board_time) {
    report.message = fmt::format("It ran for more than {:g} s {}.", limits.board.count(), when);
  } else if (run.end == Run::End::memory) {
    report.verdict = Verdict::memory_limit;
    report.message = fmt::format("It needed more than {} MiB {}.", memory_limit_mib, when);
  } else if (run.end == Run::End::absent) {
    report.verdict = Verdict::compile_error;
  } else {
    report.verdict = Verdict::runtime_error;
    report.message =
        fmt::format("The process ended {} ({}).", when,
                    run.exit.signal != 0 ? strsignal(run.exit.signal)
                                         : fmt::format("exit status {}", run.exit.status));
  }
  return report;
}

/// One board in a fresh process, with its prints.
Report run_alone(const Build& build, const Board& board, TimeLimits limits) {
  Trial trial(board);
  const Run run = judge::run(build, {&board, 1}, limits, [&](std::size_t, std::string_view answer) {
    trial.answer = answer;
    return true;
  });
  Report report =
      trial.answer ? Report{.verdict = trial.passed() ? Verdict::accepted : Verdict::wrong_answer,
                            .message = "This board was run alone.",
                            .board = board,
                            .actual = trial.answer,
                            .output = run.output}
                   : report_on(run, board, 0, limits);
  report.printed_bytes = run.printed_bytes;
  return report;
}

class Examination {
 public:
  Examination(const Build& build, std::span<const Board> boards, TimeLimits limits)
      : build_(build), limits_(limits), all_(boards.begin(), boards.end()) {}

  Report report() {
    run_all();
    Report report = first_failure_.value_or(
        Report{.message = fmt::format("All {0} boards passed, from {1}x{1} to {2}x{2}.",
                                      all_.size(), all_.front().n, all_.back().n),
               .passed = all_.size()});
    for (const Trial* trial : tried_) report.profile.add(*trial);
    if (first_failure_ && !tried_.empty()) {
      report.diagnosis = diagnosis(report);
      look_closer(report);
    }
    return report;
  }

 private:
  /// A board on which the process ends is the last of its kind, and the other kinds go on.
  void run_all() {
    std::vector<Trial*> waiting;
    waiting.reserve(all_.size());
    for (Trial& trial : all_) waiting.push_back(&trial);
    for (TimeLimits left = limits_; !waiting.empty();) {
      std::vector<Board> boards;
      boards.reserve(waiting.size());
      for (const Trial* trial : waiting) boards.push_back(*trial->board);
      const Run run = judge::run(build_, boards, left, [&](std::size_t k, std::string_view answer) {
        record(*waiting[k], answer);
        return true;
      });
      if (run.end == Run::End::complete) return;

      const Trial& last = *waiting[run.answered];
      if (!first_failure_) first_failure_ = report_on(run, *last.board, tried_.size(), limits_);
      is_unfinished_ = run.end == Run::End::run_time || !run.loaded;
      if (is_unfinished_) return;
      tried_.push_back(&last);
      left.run -= run.time;
      waiting.erase(waiting.begin(), waiting.begin() + static_cast<std::ptrdiff_t>(run.answered));
      std::erase_if(waiting, [&](const Trial* trial) { return trial->kind == last.kind; });
    }
  }

  void record(Trial& trial, std::string_view answer) {
    trial.answer = answer;
    if (!first_failure_ && !trial.passed()) {
      first_failure_ = {.verdict = Verdict::wrong_answer,
                        .message = "This is a smallest board on which it fails.",
                        .passed = tried_.size(),
                        .board = *trial.board,
                        .actual = trial.answer};
    }
    tried_.push_back(&trial);
  }

  [[nodiscard]] std::string diagnosis(const Report& report) const {
    const bool gave_a_wrong_answer = std::ranges::any_of(
        tried_, [](const Trial* trial) { return trial->answer && !trial->passed(); });
    const std::size_t smallest = all_.front().n;
    const auto last_right = std::ranges::find_if(tried_.rbegin(), tried_.rend(), [&](auto* trial) {
      return trial->n < all_[report.passed].n;
    });
    const bool met_a_limit =
        report.verdict == Verdict::time_limit || report.verdict == Verdict::memory_limit;
    if (met_a_limit && !gave_a_wrong_answer && last_right != tried_.rend()) {
      return fmt::format(
          "It is right on every board up to {1}x{1}, so --sizes {0}-{1} would finish. Does it "
          "search through the swaps, or loop for ever on a larger board? The method needs no "
          "search: chessboard explain shows it.",
          smallest, (*last_right)->n);
    }
    if (!report.board) return "";
    return (is_unfinished_
                ? fmt::format("It had time only for boards up to {0}x{0}. ", tried_.back()->n)
                : "") +
           diagnose(tried_);
  }

  /// Runs the failing board alone, for its prints and to see if it still fails.
  void look_closer(Report& report) const {
    Report alone;
    // One pass may be luck, as when a solution takes whichever row a hash table gives first.
    for (int tries = report.board ? 6 : 1; alone.verdict == Verdict::accepted && tries > 0;
         --tries) {
      alone = run_alone(build_, *all_[report.passed].board, limits_);
    }
    constexpr std::size_t much = 100'000;
    if (report.verdict == Verdict::time_limit &&
        alone.printed_bytes * (report.board ? 1 : report.passed) > much) {
      report.notes.push_back(fmt::format(
          "It prints {} bytes on one board, and prints use time too. Try it without them.",
          alone.printed_bytes));
    }
    if (!report.board) return;
    if (alone.verdict == Verdict::accepted) {
      if (report.verdict == Verdict::runtime_error) report.crash = std::move(report.output);
      report.diagnosis = why_it_passes_alone(report.verdict);
    }
    report.output = std::move(alone.output);
  }

  [[nodiscard]] std::string why_it_passes_alone(Verdict verdict) const {
    if (build_.form() != Form::function) {
      return "This board passes when run again: look for memory that is read before it is set.";
    }
    return fmt::format(
        "This board passes when run alone, so state is leaking between calls: look for {}.",
        verdict == Verdict::memory_limit ? "memory that is never freed"
                                         : "a static or global variable that is not reset, or for "
                                           "memory that is read before it is set");
  }

  const Build& build_;
  TimeLimits limits_;
  std::vector<Trial> all_;
  Trials tried_;
  std::optional<Report> first_failure_;
  bool is_unfinished_ = false;
};

}  // namespace

Report examine(const Build& build, std::span<const Board> boards, TimeLimits limits) {
  return Examination(build, boards, limits).report();
}

Report try_each(const Build& build, std::span<const Board> boards, TimeLimits limits) {
  std::vector<Report> each;
  for (const Board& board : boards) {
    each.push_back(run_alone(build, board, limits));
    if (!each.back().board) return each.back();  // It would fail to load on the others too.
  }
  const auto failure = std::ranges::find_if(
      each, [](const Report& report) { return report.verdict != Verdict::accepted; });
  Report report = failure != each.end() ? *failure : each.back();
  report.passed = static_cast<std::size_t>(failure - each.begin());
  for (const Report& one : each) {
    report.each_board.push_back({one.verdict, one.message, one.board, one.actual, one.output});
  }
  return report;
}

}  // namespace chessboard::judge
