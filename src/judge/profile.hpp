#pragma once

#include <array>
#include <cstddef>

#include "judge/trial.hpp"

namespace chessboard::judge {

/// A solution's results by kind of board, at even and at odd size.
struct Profile {
  struct Results {
    std::size_t planned = 0;
    std::size_t tried = 0;
    std::size_t passed = 0;
  };

  std::array<std::array<Results, 2>, kind_names.size()> results{};
  bool is_empty = true;  ///< No board was tried.

  void add(const Trial& trial) {
    Results& cell = results.at(static_cast<std::size_t>(trial.kind)).at(trial.n % 2);
    ++cell.planned;
    if (!trial.was_tried) return;
    is_empty = false;
    ++cell.tried;
    if (trial.is_right()) ++cell.passed;
  }
};

}  // namespace chessboard::judge
