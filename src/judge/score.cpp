#include "judge/score.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "judge/slips.hpp"

namespace chessboard::judge {
namespace {

/// A search can reach this size, and most mistakes show by then. So those sizes carry half.
constexpr std::size_t largest_small_size = 6;

/// The mean of the values that exist.
class Mean {
 public:
  void add(double value) {
    sum_ += value;
    ++count_;
  }
  void add(const Mean& part) {
    if (part.count_ > 0) add(part.value_or(0));
  }
  [[nodiscard]] double value_or(double empty) const { return count_ > 0 ? sum_ / count_ : empty; }

 private:
  double sum_ = 0;
  int count_ = 0;
};

/// The shares of one size's boards that a solution gets right in each way.
struct Shares {
  Mean right_count;
  Mean any_count;
  Mean odd_rectangles;
  Mean unbalanced;

  void add(const Trial& trial) {
    const double is_right = trial.number() == trial.expected ? 1 : 0;
    if (trial.part == Part::rectangles) odd_rectangles.add(is_right);
    if (trial.part == Part::balance) unbalanced.add(is_right);
    if (trial.part != Part::count) return;
    right_count.add(is_right);
    any_count.add(trial.number() >= 0 ? 1 : 0);
  }

  /// A -1 is worth only as much as the solution can also tell a solvable board.
  [[nodiscard]] double score() const {
    Mean minus_ones;
    minus_ones.add(odd_rectangles);
    minus_ones.add(unbalanced);
    return (right_count.value_or(0) + any_count.value_or(0) * minus_ones.value_or(1)) / 2;
  }
};

}  // namespace

int score_of(const Trials& planned) {
  if (is_constant(where(planned, has_answer))) return 0;
  std::map<std::size_t, Shares> by_size;
  for (const Trial* trial : planned) {
    if (!trial->was_spared) by_size[trial->n].add(*trial);
  }
  std::array<Mean, 2> halves;
  for (const auto& [n, shares] : by_size)
    halves.at(n <= largest_small_size ? 0 : 1).add(shares.score());
  Mean whole;
  for (const Mean& half : halves) whole.add(half);
  return std::min(static_cast<int>(100 * whole.value_or(0)), 99);
}

}  // namespace chessboard::judge
