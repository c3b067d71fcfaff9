#include "run/judge.hpp"

#include <fmt/format.h>

#include <future>
#include <map>
#include <stdexcept>
#include <utility>

#include "judge/stock.hpp"
#include "languages/messages.hpp"
#include "languages/syntax.hpp"
#include "run/runner.hpp"

namespace chessboard::run {
namespace {

using judge::Form;
using judge::Outcome;

judge::Report examine(const Solution& solution, judge::Settings settings, const Tick& tick) {
  settings.forms = solution.forms;
  // Another core makes the later boards, and after a failure the query that its report needs.
  const auto boards = std::async(std::launch::async, [settings] {
    if (!settings.boards.empty()) return;
    trials_of(judge::thorough_boards, settings.forms[0], settings.sizes, settings.seed);
  });
  std::future<void> query;
  judge::Examination examination(solution.source, std::move(settings));
  std::map<Form, Build> builds;
  KnownCrashes crashes;
  while (const judge::Batch* batch = examination.next()) {
    Build& build = builds.try_emplace(batch->form, solution, batch->form, tick).first->second;
    std::optional<Outcome> outcome = build.compile_for(*batch);
    if (!outcome) outcome = run_batch(build, *batch, crashes);
    if (outcome->end == Outcome::End::invalid) outcome->toolchain = build.version();
    examination.take(*outcome);
    if (examination.has_failed() && !query.valid()) {
      query = std::async(std::launch::async, languages::prepare_query, solution.language);
    }
  }
  return examination.report();
}

void require_libraries(const Language& language, const judge::BoardReport& failure) {
  for (const auto& [signs, advice] : language.libraries) {
    if (!languages::mentions_any(failure.error, signs)) continue;
    throw std::runtime_error(
        "this solution needs a library that LeetCode has and this machine lacks; " + advice);
  }
}

void require_toolchain(Solution solution, const Tick& tick) {
  const Language& language = solution.language;
  solution.source = {.name = solution.source.name, .code = language.starter()};
  solution.forms = {Form::function};
  const judge::Report trial =
      examine(solution, {.time_limit = Seconds{10}, .boards = {Board(1, 1)}}, tick);
  if (trial.actual) return;
  throw std::runtime_error(fmt::format(
      "cannot run {} on this machine, where even an empty function fails (on Debian, the toolchain "
      "is {})\n{}",
      language.name, language.package,
      trial.output.substr(0, trial.output.find_last_not_of('\n') + 1)));
}

}  // namespace

judge::Report judge_solution(const Solution& solution, judge::Settings settings, const Tick& tick) {
  judge::Report report = examine(solution, std::move(settings), tick);
  const Language& language = solution.language;
  require_libraries(language, report);
  for (const judge::BoardReport& crash : report.later_crashes) require_libraries(language, crash);
  // A failure at a line of the solution shows that the toolchain works.
  const bool has_run = report.passed_count > 0 || report.actual || (report.board && report.line);
  if (!has_run && !language.extensions.empty()) require_toolchain(solution, tick);
  return report;
}

std::string flags_for(const judge::Settings& settings, std::optional<Form> asked) {
  std::string flags;
  if (asked) flags = asked == Form::program ? " --stdin" : " --codejam";
  if (settings.time_limit != judge::Settings().time_limit) {
    flags += fmt::format(" --time-limit {}", settings.time_limit.count());
  }
  return flags;
}

}  // namespace chessboard::run
