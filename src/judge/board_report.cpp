#include "judge/board_report.hpp"

#include <chessboard/solve.hpp>

#include <fmt/format.h>

namespace chessboard::judge {

const Step* BoardReport::deciding_step() const {
  if (trace.minus_one) return &*trace.minus_one;
  return trace.steps.empty() ? nullptr : &trace.steps.back();
}

void add_trace(const Trace& trace, BoardReport& report) {
  report.trace = trace;
  const bool is_wrong_minus_one =
      report.verdict == Verdict::wrong_answer && report.actual->integer == -1;
  if (!is_wrong_minus_one) report.trace.minus_one.reset();
  if (const Step* step = report.deciding_step()) report.line = step->line;
}

BoardReport board_report(const Batch& batch, const Outcome& outcome, std::size_t index) {
  BoardReport report{.board = batch.boards[index], .output = outcome.output};
  if (index < outcome.answers.size()) {
    report.actual.emplace(outcome.answers[index]);
    const int expected = moves_of(solve(*report.board));
    if (report.actual->integer == expected) return report;
    report.verdict = Verdict::wrong_answer;
    report.message = fmt::format("On this {0}x{0} board it gives {1}, but the answer is {2}.",
                                 report.board->rows(), report.actual->text, expected);
    return report;
  }
  const std::string_view when = outcome.is_loaded ? "on this board" : "before the first board";
  if (!outcome.is_loaded) report.board.reset();
  report.line = outcome.line;
  report.cause = outcome.cause;
  report.error = outcome.error;
  switch (outcome.end) {
    case Outcome::End::board_time:
      report.verdict = Verdict::time_limit;
      report.message =
          fmt::format("It ran for more than {:g} s {}.", batch.board_limit.count(), when);
      report.line.reset();
      break;
    case Outcome::End::memory:
      report.verdict = Verdict::memory_limit;
      report.message = fmt::format("It needed more than {} MiB {}.", memory_limit_mib, when);
      break;
    case Outcome::End::invalid:
    case Outcome::End::absent:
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

}  // namespace chessboard::judge
