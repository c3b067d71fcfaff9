#include "judge/examination.hpp"

#include <fmt/format.h>

#include <utility>

namespace chessboard::judge {
namespace {

/// A number that a program prints without reading a board is no answer to it, unless it is right.
bool gave_an_answer(const Attempt& attempt) {
  return attempt.gave_a_number() && (attempt.got_a_board() || !attempt.has_failed());
}

}  // namespace

Examination::Examination(SourceFile source, Settings settings)
    : source_(std::move(source)), settings_(std::move(settings)) {
  attempts_.emplace_back(source_, settings_, settings_.forms.front(), false);
}

void Examination::take(const Outcome& outcome) {
  Attempt& attempt = attempts_.back();
  attempt.take(outcome);
  if (attempt.next() != nullptr || !attempt.has_failed()) return;
  if (!attempt.dialect().empty() && !attempt.is_in_dialect()) {
    attempts_.emplace_back(source_, settings_, attempt.form(), true);
  } else if (attempt.form() != settings_.forms.back() &&
             !gave_an_answer(*best_in(attempt.form()))) {
    attempts_.emplace_back(source_, settings_, settings_.forms.back(), false);
  }
}

const Attempt* Examination::best_in(Form form) const {
  const Attempt* best = nullptr;
  for (const Attempt& attempt : attempts_) {
    if (attempt.form() != form) continue;
    if (best == nullptr || attempt.passed_count() >= best->passed_count()) best = &attempt;
  }
  return best;
}

Report Examination::report() const {
  const Attempt* const function = best_in(Form::function);
  const Attempt* const program = best_in(Form::program);
  if (function == nullptr) return report_of(*best_in(settings_.forms.front()));
  const bool is_program =
      program != nullptr && !gave_an_answer(*function) &&
      (gave_an_answer(*program) || (program->got_a_board() && !function->got_a_board()));
  if (is_program) return report_of(*program);
  if (!function->is_absent()) return report_of(*function);
  if (program != nullptr && !program->is_absent()) {
    // It read no board, but it may still be meant as a program.
    Report report = report_of(*program);
    const bool has_printed = report.actual && !report.actual->is_nothing();
    if (report.verdict == Verdict::compile_error || (has_printed && !source_.nearest_function)) {
      return report;
    }
  }
  return report_missing_function(program);
}

Report Examination::report_of(const Attempt& attempt) const {
  Report report = attempt.report();
  if (attempt.is_in_dialect()) report.notes.push_back(attempt.dialect());
  if (attempt.form() == Form::program && settings_.forms.size() > 1 &&
      report.verdict != Verdict::compile_error) {
    report.notes.emplace_back(
        "It was run as a whole program: one that reads a board from standard input, and prints "
        "only the answer.");
  }
  return report;
}

Report Examination::report_missing_function(const Attempt* program) const {
  Report report;
  report.source = source_;
  report.verdict = Verdict::compile_error;
  report.message = best_in(Form::function)->why_absent();
  if (!report.message.empty()) return report;
  const auto& nearest = source_.nearest_function;
  if (nearest == source_.function) {
    report.message = fmt::format(
        "The judge cannot call its function {}. Its class, name and parameters must be as on "
        "LeetCode.",
        *nearest);
    return report;
  }
  report.message = fmt::format("It has no function {}{}.", source_.function,
                               nearest ? ", but it has " + *nearest : "");
  if (!nearest && program != nullptr && !program->is_absent()) {
    report.notes.emplace_back(
        "As a whole program, it gave no answer either. Add --stdin to see what happened.");
  }
  return report;
}

}  // namespace chessboard::judge
