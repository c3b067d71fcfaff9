#pragma once

#include <cstddef>
#include <deque>
#include <optional>

#include "judge/attempt.hpp"
#include "judge/tracing.hpp"

namespace chessboard::judge {

/// Finds the smallest board on which a solution fails. It starts nothing and never waits:
///
///   while (auto batch = examination.next()) examination.take(run(*batch));
///   examination.report();
class Examination {
 public:
  /// Throws std::runtime_error if the first form has no board of these sizes.
  Examination(SourceFile source, Settings settings);

  /// What to run, or null when the report is complete. It lasts until `take`.
  [[nodiscard]] const Batch* next() const {
    return tracing_ ? tracing_->next() : attempts_.back().next();
  }
  void take(const Outcome& outcome);
  /// If a board has failed, leaves out the others. That board still gets its line and its steps.
  void cut_short() { attempts_.back().cut_short(); }
  /// Once the report is complete: asks for the variables at this step, and near it.
  void ask_around(std::size_t step) { tracing_.value().ask_around(step); }
  [[nodiscard]] const std::vector<Step>& steps_around() const {
    return tracing_.value().steps_around();
  }

  /// Once the verdict is sure to be no Accepted. The report may yet show a smaller board.
  [[nodiscard]] std::optional<BoardReport> failure_so_far() const;
  /// Whether a board has failed, in the form that is being tried.
  [[nodiscard]] bool has_failed() const { return attempts_.back().has_a_failure(); }
  [[nodiscard]] Report report() const;

 private:
  /// The better of the attempts in this form, if any was made.
  [[nodiscard]] const Attempt* best_in(Form form) const;
  /// The one that the report is about. Null if the function is missing.
  [[nodiscard]] const Attempt* reported() const;
  void start_tracing();
  [[nodiscard]] Report report_of(const Attempt& attempt) const;
  [[nodiscard]] Report report_missing_function() const;

  SourceFile source_;
  Settings settings_;
  std::deque<Attempt> attempts_;
  std::optional<Tracing> tracing_;
};

}  // namespace chessboard::judge
