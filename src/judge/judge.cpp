#include "judge/judge.hpp"

#include <chessboard/solve.hpp>

#include <fmt/format.h>

#include <array>
#include <cstring>
#include <stdexcept>
#include <utility>

#include "format/answer_words.hpp"
#include "judge/mistakes.hpp"
#include "judge/run/runner.hpp"

namespace chessboard::judge {
namespace {

bool is_right(const Board& board, std::string_view returned) {
  return returned == std::to_string(format::moves_of(solve(board)));
}

/// The verdict on a run that ended too soon.
Report report_on(const Run& run, const Language& language, TimeLimits limits) {
  const std::string_view when = run.loaded ? "on this board" : "before the first board";
  switch (run.end) {
    case Run::End::absent:
      return {Verdict::compile_error, fmt::format("It has no function {}.", language.function)};
    case Run::End::board_time:
      return {Verdict::time_limit,
              fmt::format("It ran for more than {:g} s {}.", limits.board.count(), when)};
    case Run::End::run_time:
      return {
          Verdict::time_limit,
          fmt::format("No one board was too slow, but the first {} took more than {:g} s in all.",
                      run.answered, limits.run.count())};
    case Run::End::memory:
      return {Verdict::memory_limit,
              fmt::format("It needed more than {} MiB {}.", memory_limit_mib, when)};
    default: break;
  }
  const std::string how = run.exit.signal != 0 ? strsignal(run.exit.signal)
                                               : fmt::format("exit status {}", run.exit.status);
  return {Verdict::runtime_error, fmt::format("The process ended {} ({}).", when, how)};
}

/// Runs the boards until it is clear which fails first, and whether a classic mistake is why.
Report run_all(const Build& build, std::span<const Board> boards, const Language& language,
               TimeLimits limits) {
  std::optional<Report> wrong;
  Suspects suspects;
  Run run = judge::run(build, boards, limits, [&](std::size_t index, std::string_view returned) {
    suspects.observe(boards[index], returned);
    if (!wrong && !is_right(boards[index], returned)) {
      wrong = Report{.verdict = Verdict::wrong_answer,
                     .message = "This is a smallest board on which it fails.",
                     .passed = index,
                     .board = boards[index],
                     .actual = std::string(returned)};
    }
    return !wrong || !suspects.empty();
  });

  if (wrong) {
    if (run.end == Run::End::complete) wrong->diagnosis = suspects.diagnosis().value_or("");
    return *wrong;
  }
  if (run.end == Run::End::complete) {
    return {.verdict = Verdict::accepted,
            .message = fmt::format("All {0} boards passed, from {1}x{1} to {2}x{2}.", boards.size(),
                                   boards.front().rows(), boards.back().rows()),
            .passed = boards.size()};
  }
  Report report = report_on(run, language, limits);
  report.passed = run.answered;
  if (run.end == Run::End::run_time) return report;
  if (run.loaded) report.board = boards[run.answered];
  report.output = std::move(run.output);
  return report;
}

/// Runs the failing board in a fresh process, for its prints and to see if it still fails.
void run_alone(const Build& build, const Board& board, TimeLimits limits, Report& report) {
  Run run;
  bool passes = true;
  // One pass may be luck, as when a solution takes whichever row a hash table gives first.
  for (int tries = 0; passes && tries < (report.board ? 6 : 1); ++tries) {
    passes = false;
    run = judge::run(build, {&board, 1}, limits, [&](std::size_t, std::string_view returned) {
      return passes = is_right(board, returned);
    });
  }
  constexpr std::size_t much = 100'000;
  if (report.verdict == Verdict::time_limit &&
      run.printed_bytes * (report.board ? 1 : report.passed) > much) {
    report.notes.push_back(fmt::format(
        "It prints {} bytes on one board, and prints use time too. Try it without them.",
        run.printed_bytes));
  }
  if (!report.board) return;
  if (passes && build.form() == Form::function) {
    if (report.verdict == Verdict::runtime_error) report.crash = std::move(report.output);
    report.diagnosis = fmt::format(
        "This board passes when run alone, so state is leaking between calls: look for {}.",
        report.verdict == Verdict::memory_limit ? "memory that is never freed"
                                                : "a static or global variable that is not reset, "
                                                  "or for memory that is read before it is set");
  }
  if (!passes || build.form() == Form::function) report.output = std::move(run.output);
}

Report judge_as_it_is(const Solution& solution, std::span<const Board> boards, TimeLimits limits,
                      const Tick& tick) {
  Build build(solution, tick);
  if (auto messages = build.compile()) {
    return {.verdict = Verdict::compile_error,
            .message = fmt::format("It was compiled with: {}", build.version()),
            .output = std::move(*messages)};
  }
  Report report = run_all(build, boards, *solution.language, limits);
  if (report.verdict != Verdict::accepted && (report.board || report.passed > 0)) {
    run_alone(build, boards[report.passed], limits, report);
  }
  return report;
}

/// Throws if what this machine lacks is why the solution failed.
void rule_out_the_machine(const Language& language, const Report& report, const Tick& tick) {
  for (const auto& [sign, package] : language.libraries) {
    if (report.output.find(sign) == std::string::npos) continue;
    throw std::runtime_error(fmt::format(
        "this solution needs a library that LeetCode has and this machine lacks; install {}",
        package));
  }
  if (report.passed > 0 || report.actual || language.extensions.empty()) return;
  const Solution empty{language.solution_file(), &language, language.starter(), Form::function};
  const std::array boards = {Board(2, 2)};
  const Report trial = judge_as_it_is(empty, boards, {Seconds{10}, Seconds{10}}, tick);
  if (trial.actual) return;
  throw std::runtime_error(fmt::format(
      "cannot run {} on this machine, where even an empty function fails (on Debian, the toolchain "
      "is {})\n{}",
      language.name, language.package,
      trial.output.substr(0, trial.output.find_last_not_of('\n') + 1)));
}

/// Says how the file was run, where another way may have been meant.
void note_form(const Solution& solution, Report& report) {
  if (solution.form == Form::program && !solution.form_was_asked) {
    report.notes.push_back(fmt::format(
        "The file does not name the function {}, so it was run as a whole program: one that reads "
        "a board from standard input, and prints only the answer.",
        solution.language->function));
  } else if (solution.form == Form::function && !report.board && report.passed == 0 &&
             (report.verdict != Verdict::compile_error || report.output.empty())) {
    report.notes.emplace_back("If it is a whole program that reads standard input, add --stdin.");
  }
}

}  // namespace

Report judge(const Solution& solution, const Settings& settings, const Tick& tick) {
  const Language& language = *solution.language;
  const std::vector<Board> boards = boards_for(solution.form, settings.sizes);
  const TimeLimits limits{.board = settings.time_limit, .run = 10 * settings.time_limit};
  Report report = judge_as_it_is(solution, boards, limits, tick);
  if (report.verdict != Verdict::accepted && language.dialect &&
      language.dialect->fits(solution.code)) {
    Solution older = solution;
    older.in_dialect = true;
    if (Report second = judge_as_it_is(older, boards, limits, tick);
        second.passed >= report.passed) {
      report = std::move(second);
      report.notes.emplace_back(language.dialect->note);
    }
  }
  if (report.verdict != Verdict::accepted) {
    rule_out_the_machine(language, report, tick);
    note_form(solution, report);
  }
  return report;
}

}  // namespace chessboard::judge
