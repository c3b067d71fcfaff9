#pragma once

#include <cstdint>
#include <deque>
#include <vector>

#include "judge/batch.hpp"
#include "judge/trial.hpp"

namespace chessboard::judge {

/// The boards that a solution has had, those that still wait, and the time that they take.
class Schedule {
 public:
  /// They replace those that wait, and their time is counted from 0. The smallest come first.
  void add(const std::vector<Trial>& trials);
  [[nodiscard]] const std::vector<Trial*>& waiting() const { return waiting_; }
  [[nodiscard]] Seconds time_used() const { return used_; }
  /// For one board, in the last run.
  [[nodiscard]] Seconds pace() const { return pace_; }
  /// For those that wait, at that pace.
  [[nodiscard]] Seconds time_needed() const { return pace_ * waiting_.size(); }
  [[nodiscard]] bool is_thinned() const { return is_thinned_; }

  /// The first `count` were answered, in this time.
  void advance(std::size_t count, Seconds time);
  void drop(auto is_dropped) {
    std::erase_if(waiting_, [&](Trial* trial) { return is_dropped(*trial); });
  }
  /// For when time is short. It keeps one board of each kind at each size.
  void thin();

  /// All that were ever added, or the first `count` of them.
  [[nodiscard]] Trials planned(std::size_t count = SIZE_MAX) const;

 private:
  Seconds pace_{};
  Seconds used_{};
  bool is_thinned_ = false;
  std::deque<std::vector<Trial>> lists_;
  std::vector<Trial*> waiting_;
};

}  // namespace chessboard::judge
