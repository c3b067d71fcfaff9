#include "judge/board_report.hpp"

#include <chessboard/solve.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace chessboard::judge {

void add_trace(const Trace& trace, const SourceFile& source, BoardReport& report) {
  report.trace = trace;
  if (!report.actual && report.verdict != Verdict::time_limit && report.line) {
    // A crash has named its own line. The variables of another would mislead.
    report.deciding.reset();
    for (const std::optional<Step>& step : {trace.last, trace.raised}) {
      if (step && source.is_in_statement_at(step->line, *report.line)) report.deciding = step;
    }
    return;
  }
  const auto plain = std::find_if(
      trace.minus_ones.begin(), trace.minus_ones.end(),
      [&](const Step& step) { return source.outline().plain_results.contains(step.line); });
  report.is_minus_one = plain != trace.minus_ones.end() &&
                        report.verdict == Verdict::wrong_answer && report.actual->integer == -1;
  report.deciding = report.is_minus_one ? *plain : trace.last;
  if (report.verdict == Verdict::memory_limit && trace.raised) report.deciding = trace.raised;
  if (report.deciding) report.line = report.deciding->line;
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
