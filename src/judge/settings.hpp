#pragma once

#include <algorithm>
#include <vector>

#include "judge/batch.hpp"
#include "judge/boards.hpp"

namespace chessboard::judge {

struct Settings {
  Sizes sizes{};
  Seconds time_limit{2};        ///< For one board.
  std::vector<Board> boards{};  ///< The learner's own, in place of ours.
  /// The forms that the solution may have. The second is tried if the first gives no answer.
  std::vector<Form> forms{Form::function};
  bool wants_steps = false;  ///< Otherwise the deciding step is enough.
  /// It varies the boards and their order, so that no answers can be learnt by heart.
  Seed seed{};
  bool wants_score = false;  ///< Then a solution that has failed still gets all that it can.
  /// After a failure, for more boards that show what is right.
  Seconds patience{3};

  /// After one time-out the verdict is known, and nobody wants to wait as long again.
  [[nodiscard]] Seconds limit(bool has_timed_out) const {
    return has_timed_out ? std::min(time_limit, std::max(time_limit / 10, Seconds{0.1}))
                         : time_limit;
  }
};

}  // namespace chessboard::judge
