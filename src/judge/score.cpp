#include "judge/score.hpp"

#include <algorithm>

#include "judge/profile.hpp"
#include "judge/slips.hpp"

namespace chessboard::judge {

/// Each cell of the profile is one mark. Counting boards would reward `return -1`.
int score_of(const Trials& planned) {
  if (is_constant(where(planned, has_answer))) return 0;
  const bool counts_swaps = !all(
      planned, [](const Trial& trial) { return trial.expected <= 0 || !(trial.number() >= 0); });
  Profile profile;
  for (const Trial* trial : planned) profile.add(*trial);
  int marks = 0;
  int won = 0;
  for (std::size_t kind = 0; kind < kind_names.size(); ++kind) {
    const bool is_solvable = static_cast<Kind>(kind) <= Kind::both_swaps;
    for (const Profile::Results& results : profile.results.at(kind)) {
      if (results.planned > 0) ++marks;
      if (results.mark() == '.' && (is_solvable || counts_swaps)) ++won;
    }
  }
  return std::min(100 * won / std::max(marks, 1), 99);
}

}  // namespace chessboard::judge
