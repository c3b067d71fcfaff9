#include "judge/score.hpp"

#include <array>
#include <cmath>
#include <map>

#include "judge/slips.hpp"

namespace chessboard::judge {
namespace {

/// A search can reach this size, and most mistakes show by then. So those sizes carry half.
constexpr std::size_t largest_small_size = 6;

constexpr std::array<std::string_view, 4> reasons = {
    "Boards that can be solved do not get the right count",
    "Boards that can be solved get no count, so its -1s show less",
    "Boards with an odd rectangle do not get -1", "Boards with an unbalanced line do not get -1"};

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
  [[nodiscard]] bool is_empty() const { return count_ == 0; }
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

  void add(const Trial& trial, std::optional<double> answer) {
    const double is_right = answer == trial.expected ? 1 : 0;
    if (trial.part == Part::rectangles) odd_rectangles.add(is_right);
    if (trial.part == Part::balance) unbalanced.add(is_right);
    if (trial.part != Part::count) return;
    right_count.add(is_right);
    any_count.add(answer >= 0 ? 1 : 0);
  }

  /// The share that is lost for each of the reasons. Half of all is for the counts, and half for
  /// the -1s, which are worth only as much as the solution can also tell a solvable board.
  [[nodiscard]] std::array<double, reasons.size()> losses() const {
    const double worth = any_count.value_or(0);
    const double each = worth / (odd_rectangles.is_empty() || unbalanced.is_empty() ? 2 : 4);
    return {(1 - right_count.value_or(0)) / 2, (1 - worth) / 2,
            each * (1 - odd_rectangles.value_or(1)), each * (1 - unbalanced.value_or(1))};
  }
};

std::vector<Loss> losses_of(const Trials& planned, bool forgives_time) {
  std::map<std::size_t, Shares> by_size;
  for (const Trial* trial : planned) {
    if (trial->was_spared) continue;
    by_size[trial->n].add(*trial,
                          forgives_time && trial->was_late ? trial->expected : trial->number());
  }
  std::vector<Loss> losses;
  double exact = 0;
  int lost = 0;
  for (std::size_t k = 0; k < reasons.size(); ++k) {
    std::array<Mean, 2> halves;
    for (const auto& [n, shares] : by_size)
      halves.at(n <= largest_small_size ? 0 : 1).add(shares.losses().at(k));
    Mean whole;
    for (const Mean& half : halves) whole.add(half);
    // The running sum is rounded up, and not each part, so that the parts add up.
    constexpr double rounding_error = 1e-9;
    exact += 100 * whole.value_or(0);
    const int points = static_cast<int>(std::ceil(exact - rounding_error)) - lost;
    if (points > 0) losses.push_back({reasons.at(k), points});
    lost += points;
  }
  return losses;
}

int sum_of(const std::vector<Loss>& losses) {
  int sum = 0;
  for (const Loss& loss : losses) sum += loss.points;
  return sum;
}

}  // namespace

std::vector<Loss> losses_in(const Trials& planned) {
  if (is_constant(where(planned, has_answer))) return {{"It gives one answer to every board", 100}};
  std::vector<Loss> losses = losses_of(planned, true);
  const int to_time = sum_of(losses_of(planned, false)) - sum_of(losses);
  if (to_time > 0) losses.push_back({lost_to_time, to_time});
  if (losses.empty()) losses.push_back({"It is nearly right, but not accepted", 1});
  return losses;
}

}  // namespace chessboard::judge
