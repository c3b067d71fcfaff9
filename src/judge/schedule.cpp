#include "judge/schedule.hpp"

#include <algorithm>
#include <set>
#include <utility>

namespace chessboard::judge {

void Schedule::add(const std::vector<Trial>& trials) {
  waiting_.clear();
  for (Trial& trial : lists_.emplace_back(trials)) waiting_.push_back(&trial);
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
  for (const std::vector<Trial>& list : lists_) {
    const std::ptrdiff_t before = std::ssize(all);
    for (const Trial& trial : list) all.push_back(&trial);
    all.resize(std::min(count, all.size()));
    std::inplace_merge(all.begin(), all.begin() + before, all.end(),
                       [](const Trial* a, const Trial* b) { return a->n < b->n; });
  }
  return all;
}

}  // namespace chessboard::judge
