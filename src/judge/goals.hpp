#pragma once

#include <string_view>
#include <vector>

#include "judge/trial.hpp"

namespace chessboard::judge {

/// A part of the way to Accepted, in words that give nothing of the method away.
struct Goal {
  enum class State { done, failed, not_fully_tried };

  std::string_view words;
  State state = State::failed;
};

/// One answer to every board reaches none, and only right answers to all reach all.
std::vector<Goal> goals_of(const Trials& planned, bool is_accepted);

}  // namespace chessboard::judge
