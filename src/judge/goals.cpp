#include "judge/goals.hpp"

namespace chessboard::judge {

std::vector<Goal> goals_of(const Trials& planned, bool is_accepted) {
  const auto state_where = [&](auto holds) {
    const Trials group = where(planned, holds);
    const Trials tried = where(group, was_tried);
    if (!where(tried, has_failed).empty()) return Goal::State::failed;
    return is_accepted || tried.size() == group.size() ? Goal::State::done
                                                       : Goal::State::not_fully_tried;
  };
  const auto knows = [&](int answer) {
    return state_where([&](const Trial& trial) {
      return trial.expected == answer || trial.number() == answer || !trial.was_tried;
    });
  };
  const auto counts = [&](std::size_t parity) {
    return state_where(
        [&](const Trial& trial) { return trial.expected >= 0 && trial.n % 2 == parity; });
  };
  return {
      {"Says 0 for a chessboard, and only then", knows(0)},
      {"Is right on every 2x2 board", state_where([](const Trial& trial) { return trial.n == 2; })},
      {"Says -1 when no swaps can work, and only then", knows(-1)},
      {"Finds the fewest swaps on boards of even size", counts(0)},
      {"Finds the fewest swaps on boards of odd size", counts(1)}};
}

}  // namespace chessboard::judge
