#include "judge/schedule.hpp"

#include <algorithm>
#include <set>
#include <utility>

namespace chessboard::judge {

void Schedule::add(std::vector<Board> boards) {
  waiting_.clear();
  for (Board& board : boards) waiting_.push_back(&trials_.emplace_back(std::move(board)));
  used_ = {};
  thinnings_ = 0;
}

Seconds Schedule::time_left() const { return thinnings_ < 2 ? budget_ - used_ : Seconds::max(); }

void Schedule::advance(std::size_t count, Seconds time) {
  waiting_.erase(waiting_.begin(), waiting_.begin() + static_cast<std::ptrdiff_t>(count));
  used_ += time;
}

void Schedule::thin() {
  const std::size_t smallest_kept = ++thinnings_ == 1 ? 0 : waiting_.back()->n;
  used_ = {};
  std::set<std::pair<std::size_t, Kind>> seen;
  std::vector<Trial*> kept;
  for (Trial* trial : waiting_) {
    const bool is_new = seen.emplace(trial->n, trial->kind).second;
    trial->was_spared = !kept.empty() && (!is_new || trial->n < smallest_kept);
    if (!trial->was_spared) kept.push_back(trial);
  }
  waiting_ = std::move(kept);
}

Trials Schedule::planned() const {
  Trials all;
  for (const Trial& trial : trials_) all.push_back(&trial);
  std::stable_sort(all.begin(), all.end(),
                   [](const Trial* a, const Trial* b) { return a->n < b->n; });
  return all;
}

}  // namespace chessboard::judge
