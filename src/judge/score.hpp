#pragma once

#include <string_view>
#include <vector>

#include "judge/trial.hpp"

namespace chessboard::judge {

inline constexpr std::string_view lost_to_time = "It runs out of time on some boards";

struct Loss {
  std::string_view reason;
  int points = 0;
};

/// For a solution that was not accepted: from 1 to 100 points in all.
std::vector<Loss> losses_in(const Trials& planned);

}  // namespace chessboard::judge
