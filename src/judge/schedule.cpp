#include "judge/schedule.hpp"

#include <algorithm>
#include <set>
#include <utility>

namespace chessboard::judge {

void Schedule::add(std::vector<Board> boards) {
  waiting_.clear();
  for (Board& board : boards) waiting_.push_back(&trials_.emplace_back(std::move(board)));
  used_ = {};
  is_thinned_ = false;
}

void Schedule::advance(std::size_t count, Seconds time) {
  waiting_.erase(waiting_.begin(), waiting_.begin() + static_cast<std::ptrdiff_t>(count));
  used_ += time;
  if (count > 0) pace_ = time / count;
}

void Schedule::thin() {
  is_thinned_ = true;
  std::set<std::pair<std::size_t, Kind>> seen;
  std::vector<Trial*> kept;
  for (Trial* trial : waiting_) {
    trial->was_spared = !seen.emplace(trial->n, trial->kind).second;
    if (!trial->was_spared) kept.push_back(trial);
  }
  waiting_ = std::move(kept);
}

Trials Schedule::planned(std::size_t count) const {
  Trials all;
  for (const Trial& trial : trials_) all.push_back(&trial);
  all.resize(std::min(count, all.size()));
  std::stable_sort(all.begin(), all.end(),
                   [](const Trial* a, const Trial* b) { return a->n < b->n; });
  return all;
}

}  // namespace chessboard::judge
