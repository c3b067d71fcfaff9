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

BoardReport answer_report(const Board& board, const Value& answer) {
  BoardReport report{.board = board, .actual = answer};
  const int expected = moves_of(solve(board));
  if (answer.integer == expected) return report;
  report.verdict = Verdict::wrong_answer;
  report.message = fmt::format("On this {0}x{0} board it gives {1}, but the answer is {2}.",
                               board.rows(), answer.text, expected);
  return report;
}

BoardReport board_report(const Batch& batch, const Outcome& outcome, std::size_t index) {
  const bool has_answer = index < outcome.answers.size();
  BoardReport report = has_answer
                           ? answer_report(batch.boards[index], Value(outcome.answers[index]))
                           : BoardReport{.board = batch.boards[index]};
  report.output = outcome.output;
  if (has_answer) return report;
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
      report.message = outcome.error;
      report.toolchain = outcome.toolchain;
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
