#include <fmt/format.h>

#include <future>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/interrupt.hpp"
#include "run/judge.hpp"
#include "run/toolchain.hpp"

namespace chessboard::cli {
namespace {

void add_boards(const std::string& argument, const JudgeOptions& options,
                std::vector<Board>& boards) {
  Input input(argument);
  std::size_t count = 0;
  BoardSink sink([&](Board board) {
    const std::size_t n = board.rows();
    const auto which = fmt::format("board {} is {}x{}, but ", ++count, n, board.columns());
    if (n != board.columns()) input.fail(which + "the problem has only square boards");
    if (n > judge::max_size) {
      input.fail(which + fmt::format("the judge takes at most {0}x{0}", judge::max_size));
    }
    if (options.judging.form == judge::Form::code_jam && n % 2 != 0) {
      input.fail(which + "Code Jam's form has only even sizes");
    }
    boards.push_back(std::move(board));
  });
  ReadOptions reading = options.reading;
  reading.shape.is_any = true;  // No flag helps a board that is not square, so none is offered.
  input.read_boards(reading, sink);
}

/// A trial of the sandbox takes time, so it comes only after a run that may have failed in it.
judge::Report report_on(const run::Solution& solution, const judge::Settings& settings) {
  const DeferInterrupts defer;
  // The toolchain is asked where it is while the boards are made. Its answer is kept.
  std::future<run::Toolchain> asked;
  if (solution.sandbox)
    asked = std::async(std::launch::async, run::toolchain_of, solution.language,
                       [](std::string_view) { throw_if_interrupted(); });
  try {
    judge::Report report = run::judge_solution(solution, settings, [&](std::string_view activity) {
      throw_if_interrupted();
      if (!activity.empty() && progress_is_due())
        show_progress(fmt::format("{}: {}", solution.source.name, activity));
    });
    if (solution.sandbox && report.passed_count == 0 && !report.actual) run::require_sandbox();
    return report;
  } catch (const std::runtime_error&) {
    if (solution.sandbox) run::require_sandbox();
    throw;
  }
}

}  // namespace

Status run(const JudgeOptions& options) {
  judge::Settings settings = options.judging.settings;
  for (const std::string& input : options.boards) add_boards(input, options, settings.boards);
  if (settings.wants_steps && settings.boards.size() > 1) {
    throw std::runtime_error(
        fmt::format("--trace follows one call, so give one board, not {}", settings.boards.size()));
  }
  run::Solution solution = run::read_solution(options.solution, options.judging.form);
  std::string flags = run::flags_for(settings, options.judging.form);
  if (options.judging.no_sandbox) {
    flags += " --no-sandbox";
  } else {
    solution.sandbox = run::sandbox_for(solution.path, solution.words);
  }
  const judge::Report report = report_on(solution, settings);
  throw_if_interrupted();
  print(options.json ? to_json(report) + '\n' : printable(to_text(report, flags)));
  return report.verdict == judge::Verdict::accepted ? Status::success : Status::rejected;
}

}  // namespace chessboard::cli
