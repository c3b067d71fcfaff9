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
  if (tracing_) return tracing_->take(outcome);
  Attempt& attempt = attempts_.back();
  attempt.take(outcome);
  if (attempt.next() != nullptr) return;
  if (attempt.has_failed() && !attempt.is_in_dialect() && !source_.outline().dialect_note.empty()) {
    attempts_.emplace_back(source_, settings_, attempt.form(), true);
  } else if (attempt.has_failed() && attempt.form() != settings_.forms.back() &&
             !gave_an_answer(*best_in(attempt.form()))) {
    attempts_.emplace_back(source_, settings_, settings_.forms.back(), false);
  } else {
    start_tracing();
  }
}

void Examination::start_tracing() {
  const Attempt* const attempt = reported();
  if (attempt == nullptr || !attempt->alone() || !source_.traced_forms.contains(attempt->form()))
    return;
  // A right answer is not worth another compile, unless its steps are wanted.
  if (!attempt->has_failed() && source_.has_probes && !settings_.wants_steps) return;
  tracing_.emplace(source_, *attempt->alone(), attempt->shown(), settings_.time_limit);
}

const Attempt* Examination::best_in(Form form) const {
  const Attempt* best = nullptr;
  for (const Attempt& attempt : attempts_) {
    if (attempt.form() != form) continue;
    if (best == nullptr || attempt.passed_count() >= best->passed_count()) best = &attempt;
  }
  return best;
}

const Attempt* Examination::reported() const {
  const Attempt* const function = best_in(Form::function);
  const Attempt* const program = best_in(Form::program);
  if (function == nullptr) return best_in(settings_.forms.front());
  const bool is_program =
      program != nullptr && !gave_an_answer(*function) &&
      (gave_an_answer(*program) || (program->got_a_board() && !function->got_a_board()));
  if (is_program) return program;
  if (!function->absence()) return function;
  if (program == nullptr || program->absence()) return nullptr;
  // It read no board, but it may still be meant as a program.
  const BoardReport& shown = program->shown();
  const bool has_printed = shown.actual && !shown.actual->is_nothing();
  const bool is_meant = shown.verdict == Verdict::compile_error ||
                        (has_printed && !source_.outline().nearest_function);
  return is_meant ? program : nullptr;
}

std::optional<BoardReport> Examination::failure_so_far() const {
  const bool is_last =
      settings_.forms.size() == 1 && has_failed() && source_.outline().dialect_note.empty();
  return is_last ? std::optional(attempts_.back().failure_so_far()) : std::nullopt;
}

Report Examination::report() const {
  const Attempt* const attempt = reported();
  Report report = attempt != nullptr ? report_of(*attempt) : report_missing_function();
  if (source_.is_cut) {
    report.notes.emplace_back(
        "Only the part between the markers of your editor's plugin was judged, since only that "
        "part "
        "goes to LeetCode.");
  }
  return report;
}

Report Examination::report_of(const Attempt& attempt) const {
  Report report = tracing_ ? attempt.report(tracing_->trace()) : attempt.report({});
  if (attempt.is_in_dialect()) report.notes.emplace_back(source_.outline().dialect_note);
  if (attempt.form() == Form::program && settings_.forms.size() > 1 &&
      report.verdict != Verdict::compile_error) {
    report.notes.emplace_back(
        "It was run as a whole program: one that reads a board from standard input, and prints "
        "only the answer.");
  }
  return report;
}

Report Examination::report_missing_function() const {
  const Attempt* const program = best_in(Form::program);
  Report report;
  report.source = source_;
  report.verdict = Verdict::compile_error;
  report.message = *best_in(Form::function)->absence();
  if (!report.message.empty()) return report;
  const auto& nearest = source_.outline().nearest_function;
  if (nearest == source_.function) {
    report.message = fmt::format(
        "The judge cannot call its function {}. Its class, name and parameters must be as on "
        "LeetCode.",
        *nearest);
    return report;
  }
  report.message = fmt::format("It has no function {}{}.", source_.function,
                               nearest ? ", but it has " + *nearest : "");
  if (!nearest && program != nullptr && !program->absence()) {
    report.notes.emplace_back(
        "As a whole program, it gave no answer either. Add --stdin to see what happened.");
  }
  return report;
}

}  // namespace chessboard::judge
