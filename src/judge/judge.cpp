#include "judge/judge.hpp"

#include <fmt/format.h>

#include <stdexcept>
#include <utility>

#include "judge/examination.hpp"

namespace chessboard::judge {
namespace {

Report judge_as_it_is(const Solution& solution, const Settings& settings, const Tick& tick) {
  const std::vector<Board> boards =
      settings.boards.empty() ? boards_for(solution.form, settings.sizes) : settings.boards;
  Build build(solution, tick);
  if (auto messages = build.compile()) {
    return {.verdict = Verdict::compile_error,
            .message = fmt::format("It was compiled with: {}", build.version()),
            .output = std::move(*messages)};
  }
  const TimeLimits limits{.board = settings.time_limit, .run = 10 * settings.time_limit};
  Report report = (settings.boards.empty() ? examine : try_each)(build, boards, limits);
  if (report.verdict == Verdict::compile_error) {
    report.message = fmt::format("It has no function {}.", solution.language->function);
  }
  return report;
}

/// Throws if what this machine lacks is why the solution failed.
void rule_out_the_machine(Solution solution, const Report& report, const Tick& tick) {
  const Language& language = *solution.language;
  for (const auto& [sign, package] : language.libraries) {
    if (report.output.find(sign) == std::string::npos) continue;
    throw std::runtime_error(fmt::format(
        "this solution needs a library that LeetCode has and this machine lacks; install {}",
        package));
  }
  if (report.passed > 0 || report.actual || language.extensions.empty()) return;
  solution.code = language.starter();
  solution.form = Form::function;
  solution.in_dialect = false;
  const Report trial =
      judge_as_it_is(solution, {.time_limit = Seconds{10}, .boards = {Board(2, 2)}}, tick);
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
  Report report = judge_as_it_is(solution, settings, tick);
  if (report.verdict != Verdict::accepted && language.dialect &&
      language.dialect->fits(solution.code)) {
    Solution older = solution;
    older.in_dialect = true;
    if (Report second = judge_as_it_is(older, settings, tick); second.passed >= report.passed) {
      report = std::move(second);
      report.notes.emplace_back(language.dialect->note);
    }
  }
  if (report.verdict != Verdict::accepted) {
    rule_out_the_machine(solution, report, tick);
    note_form(solution, report);
  }
  report.file = solution.name;
  if (solution.form != Form::function && solution.form_was_asked) {
    report.flag = solution.form == Form::program ? " --stdin" : " --codejam";
  }
  return report;
}

}  // namespace chessboard::judge
