#pragma once

#include <deque>

#include "judge/attempt.hpp"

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
  [[nodiscard]] const Batch* next() const { return attempts_.back().next(); }
  void take(const Outcome& outcome);
  /// If a board has failed, leaves out the others. That board still gets its line and its steps.
  void cut_short() { attempts_.back().cut_short(); }

  [[nodiscard]] Report report() const;

 private:
  /// The better of the attempts in this form, if any was made.
  [[nodiscard]] const Attempt* best_in(Form form) const;
  [[nodiscard]] Report report_of(const Attempt& attempt) const;
  [[nodiscard]] Report report_missing_function(const Attempt* program) const;

  SourceFile source_;
  Settings settings_;
  std::deque<Attempt> attempts_;
};

}  // namespace chessboard::judge
