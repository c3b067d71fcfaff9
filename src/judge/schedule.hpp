#pragma once

#include <deque>
#include <vector>

#include "judge/batch.hpp"
#include "judge/trial.hpp"

namespace chessboard::judge {

/// The boards that a solution has had, those that still wait, and the time that is left for them.
class Schedule {
 public:
  explicit Schedule(Seconds board_limit) : budget_(budget_in_boards * board_limit) {}

  /// They replace those that wait, and have a budget of their own.
  void add(std::vector<Board> boards);
  [[nodiscard]] const std::vector<Trial*>& waiting() const { return waiting_; }
  [[nodiscard]] Seconds time_left() const;

  /// The first `count` were answered, in this time.
  void advance(std::size_t count, Seconds time);
  void drop(auto is_dropped) {
    std::erase_if(waiting_, [&](const Trial* trial) { return is_dropped(*trial); });
  }
  /// For when the time is used up, which is no fault. It keeps one board of each kind at each size,
  /// and those get all the time that they need, so that being slow hides no kind and no size.
  void thin();

  /// All that were ever added.
  [[nodiscard]] Trials planned() const;

 private:
  static constexpr int budget_in_boards = 10;

  Seconds budget_;
  Seconds used_{};
  bool is_thinned_ = false;
  std::deque<Trial> trials_;
  std::vector<Trial*> waiting_;
};

}  // namespace chessboard::judge
