#pragma once

#include <cstddef>
#include <utility>
#include <vector>

#include "judge/report.hpp"
#include "judge/schedule.hpp"
#include "judge/settings.hpp"
#include "judge/stock.hpp"

namespace chessboard::judge {

/// A failure, and how it came about.
struct Failure {
  BoardReport report;
  const Trial* trial = nullptr;
  Trials earlier{};  ///< The boards that the same process had before it.
};

/// Tries a solution on our boards, and chooses the failure to show.
class Search {
 public:
  /// `blank` has the form and the dialect.
  Search(const Settings& settings, Batch blank);

  [[nodiscard]] const Batch* next() const { return asked_.empty() ? nullptr : &batch_; }
  /// Unless the solution `has_started` on some board, it gets no more.
  void take(const Outcome& outcome, bool has_started);
  /// If a board has failed, leaves out those that are still to try.
  void cut_short();

  [[nodiscard]] bool has_failed() const { return has_failed_; }
  [[nodiscard]] std::size_t passed_count() const { return passed_count_; }
  [[nodiscard]] Trials planned() const { return schedule_.planned(); }
  /// Those that the score is about.
  [[nodiscard]] Trials scored() const { return schedule_.planned(scored_count_); }
  /// Only if it has failed.
  [[nodiscard]] Failure failure_to_show() const;
  /// Adds its other crashes, and what the report should say about time.
  void add_to(Report& report) const;

 private:
  enum class Stage {
    sample,    ///< Some boards of each kind and size, smallest first.
    thorough,  ///< The many boards that catch a subtle fault.
    smaller,   ///< Those that it would get if its sizes ended just below its first failure.
  };

  struct Stop {
    const Trial* trial;
    BoardReport report;
  };

  void ask();
  void start_next_stage();
  void add(Stage stage, BoardList list, Sizes sizes);
  [[nodiscard]] Seconds run_limit() const;
  [[nodiscard]] const Trial& smallest_failure() const;
  void take_answers(const Outcome& outcome);
  void take_shortage();
  void take_stop(const Outcome& outcome);
  void drop_boards_like(const Stop& stop);

  const Settings& settings_;
  Schedule schedule_;
  Stage stage_ = Stage::sample;
  Batch batch_;
  std::vector<Trial*> asked_;  // The batch's boards.
  std::vector<Trials> runs_;   // The boards that each process had.
  std::vector<Stop> stops_;    // Where a run ended before its last answer.
  std::size_t passed_count_ = 0;
  std::size_t scored_count_ = 0;
  std::size_t largest_thorough_;
  std::optional<Seconds> limit_for_sample_;
  /// After a stage that had a failure, more boards serve only to see what is right.
  std::optional<Seconds> spare_time_;
  bool may_hurry_ = true;
  bool has_failed_ = false;
  bool has_timed_out_ = false;
  bool prints_much_ = false;
};

}  // namespace chessboard::judge
