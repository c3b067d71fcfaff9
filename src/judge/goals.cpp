#include "judge/goals.hpp"

namespace chessboard::judge {

std::vector<Goal> goals_of(const Trials& planned) {
  const Trials asked = where(planned, [](const Trial& trial) { return !trial.was_spared; });
  const auto is_right_where = [&](auto holds) {
    return where(where(asked, holds), has_failed).empty();
  };
  const auto knows = [&](int answer) {
    return is_right_where(
        [&](const Trial& trial) { return trial.expected == answer || trial.number() == answer; });
  };
  const auto counts = [&](std::size_t parity) {
    return is_right_where(
        [&](const Trial& trial) { return trial.expected >= 0 && trial.n % 2 == parity; });
  };
  return {{"Says 0 for a chessboard, and only then", knows(0)},
          {"Is right on every 2x2 board",
           is_right_where([](const Trial& trial) { return trial.n == 2; })},
          {"Says -1 when no swaps can work, and only then", knows(-1)},
          {"Finds the fewest swaps on boards of even size", counts(0)},
          {"Finds the fewest swaps on boards of odd size", counts(1)}};
}

}  // namespace chessboard::judge
