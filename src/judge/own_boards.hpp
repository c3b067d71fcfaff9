#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "judge/report.hpp"
#include "judge/settings.hpp"

namespace chessboard::judge {

/// Runs the learner's own boards: each alone and, if all pass, then all in one run.
class OwnBoards {
 public:
  /// `blank` has the form and the dialect.
  OwnBoards(const Settings& settings, Batch blank);

  [[nodiscard]] const Batch* next() const { return batch_.boards.empty() ? nullptr : &batch_; }
  void take(const Outcome& outcome);

  /// The boards before the first failure.
  [[nodiscard]] std::size_t passed_count() const;
  /// The first failure, or else the last board.
  [[nodiscard]] const BoardReport& shown() const { return each_[shown_index()]; }
  /// The batch of only that board, if it had the same result there.
  [[nodiscard]] std::optional<Batch> alone() const;
  /// The report's own trace goes to that board too.
  void add_to(Report& report) const;

 private:
  [[nodiscard]] std::size_t shown_index() const;

  const Settings& settings_;
  Batch batch_;
  std::vector<BoardReport> each_;
  bool fails_only_together_ = false;
};

}  // namespace chessboard::judge
