#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/explanation.hpp"
#include "judge/search.hpp"

namespace chessboard::judge {

/// Runs a failing board again, to see its prints, and what makes it fail.
class FollowUp {
 public:
  /// `blank` has the form and the dialect. The failure has a board.
  FollowUp(const Settings& settings, Batch blank, Failure failure);

  [[nodiscard]] const Batch* next() const { return stage_ != Stage::done ? &batch_ : nullptr; }
  void take(const Outcome& outcome);

  /// The batch of only that board, if it had the same result there.
  [[nodiscard]] const std::optional<Batch>& alone() const { return alone_; }
  [[nodiscard]] const Trial& trial() const { return *failure_.trial; }
  [[nodiscard]] const Reruns& reruns() const { return reruns_; }
  /// Adds the prints, and what repeats the failure.
  void add_to(Report& report) const;

 private:
  enum class Stage {
    alone,
    repeats,  ///< That board many times over. If its answer changes, all that once more.
    replay,   ///< If it had another result alone: after earlier boards, as few as will do.
    done,
  };

  /// The failing board comes after these.
  void ask(Stage stage, const Trials& before);
  void take_alone(const Outcome& outcome);
  void take_repeats(const Outcome& outcome);
  void take_replay(const Outcome& outcome);

  const Settings& settings_;
  Failure failure_;
  Stage stage_ = Stage::done;
  Batch batch_;
  std::optional<Batch> alone_;
  std::string output_alone_;
  Reruns reruns_;
  std::vector<Board> failing_boards_;
  std::vector<Trials> replays_;        // Those still to try, the next one last.
  std::vector<std::string> repeated_;  // The answers in the first run of repeats.
};

}  // namespace chessboard::judge
