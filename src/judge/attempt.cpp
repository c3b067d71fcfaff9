#include "judge/attempt.hpp"

#include <algorithm>
#include <utility>

#include "judge/score.hpp"

namespace chessboard::judge {

Attempt::Attempt(const SourceFile& source, const Settings& settings, Form form, bool in_dialect)
    : source_(source), settings_(settings), blank_{.form = form, .in_dialect = in_dialect} {
  if (settings.boards.empty()) {
    search_.emplace(settings, blank_);
  } else {
    own_.emplace(settings, blank_);
  }
}

const Batch* Attempt::next() const {
  if (follow_up_) return follow_up_->next();
  return own_ ? own_->next() : search_->next();
}

void Attempt::take(const Outcome& outcome) {
  if (outcome.end == Outcome::End::absent) absence_ = outcome.error;
  got_a_board_ |= form() == Form::function ? outcome.is_loaded : outcome.has_read_input;
  gave_a_number_ |= std::any_of(outcome.answers.begin(), outcome.answers.end(),
                                [](const std::string& text) { return Value(text).number; });
  if (warnings_.empty()) warnings_ = outcome.warnings;
  if (note_.empty()) note_ = outcome.note;
  if (follow_up_) {
    follow_up_->take(outcome);
  } else if (own_) {
    own_->take(outcome);
    shown_ = own_->shown();
  } else {
    search_->take(outcome, got_a_board_ || gave_a_number_);
    follow_up_if_searched();
  }
}

void Attempt::cut_short() {
  if (!search_ || search_->next() == nullptr) return;
  search_->cut_short();
  follow_up_if_searched();
}

void Attempt::follow_up_if_searched() {
  if (search_->next() != nullptr || !search_->has_failed()) return;
  Failure failure = search_->failure_to_show();
  shown_ = failure.report;
  if (shown_.board) follow_up_.emplace(settings_, blank_, std::move(failure));
}

std::optional<Batch> Attempt::alone() const {
  if (own_) return own_->alone();
  return follow_up_ ? follow_up_->alone() : std::nullopt;
}

std::size_t Attempt::passed_count() const {
  return own_ ? own_->passed_count() : search_->passed_count();
}

Report Attempt::report(const Trace& trace) const {
  Report report;
  static_cast<BoardReport&>(report) = shown_;
  report.source = source_;
  report.shows_steps = settings_.wants_steps;
  report.is_loaded_in_part = !note_.empty();
  if (report.is_loaded_in_part) report.notes.push_back(note_);
  if (has_failed()) report.warnings = warnings_;
  if (search_) search_->add_to(report);
  if (trace.last) add_trace(trace, source_, report);
  if (report.verdict == Verdict::compile_error) explain_compile_error(report);
  if (report.verdict == Verdict::time_limit && report.board && !report.line) {
    report.notes.emplace_back("There is no line, because the judge could not follow this call.");
  } else if (own_ && report.shows_steps && report.board && trace.steps.empty()) {
    report.notes.emplace_back("There are no steps, because the judge could not follow this call.");
  }
  if (own_) own_->add_to(report);
  if (search_) add_search_to(report);
  return report;
}

void Attempt::add_search_to(Report& report) const {
  const Trials planned = search_->planned();
  for (const Trial* trial : planned) report.profile.add(*trial);
  if (got_a_board_) report.goals = goals_of(planned, !has_failed());
  if (has_failed() && got_a_board_) report.losses = losses_in(search_->scored());
  if (got_a_board_ || !has_failed()) report.score = 100;
  for (const Loss& loss : report.losses) *report.score -= loss.points;
  if (!has_failed()) report.message = what_accepted_covers(planned, form());
  if (!follow_up_) return;
  follow_up_->add_to(report);
  explain(planned, follow_up_->trial(), follow_up_->reruns(), form(), report);
}

}  // namespace chessboard::judge
