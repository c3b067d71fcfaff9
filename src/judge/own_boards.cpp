#include "judge/own_boards.hpp"

#include <algorithm>
#include <utility>

namespace chessboard::judge {

OwnBoards::OwnBoards(const Settings& settings, Batch blank)
    : settings_(settings), batch_(std::move(blank)) {
  batch_.boards = {settings.boards.front()};
  batch_.board_limit = settings.time_limit;
  batch_.run_limit = Seconds::max();
}

void OwnBoards::take(const Outcome& outcome) {
  const std::vector<Board>& all = settings_.boards;
  if (each_.size() == all.size()) {
    for (std::size_t k = 0; k < all.size() && !fails_only_together_; ++k) {
      BoardReport one = board_report(batch_, outcome, k);
      if (one.verdict == Verdict::accepted) continue;
      one.message = "This board passes when it is run alone, but fails after the boards above.";
      each_[k] = std::move(one);
      fails_only_together_ = true;
    }
    return batch_.boards.clear();
  }
  BoardReport& one = each_.emplace_back(board_report(batch_, outcome, 0));
  if (one.verdict == Verdict::accepted) one.message = "This board was run alone.";
  batch_.boards.clear();
  if (!one.board) return;  // It would fail to load on the others too.
  if (each_.size() < all.size()) {
    batch_.boards = {all[each_.size()]};
  } else if (passed_count() == all.size() && all.size() > 1 && batch_.form == Form::function) {
    batch_.boards.assign(all.begin(), all.end());
  }
}

std::size_t OwnBoards::passed_count() const {
  const auto has_failed = [](const BoardReport& one) { return one.verdict != Verdict::accepted; };
  return static_cast<std::size_t>(std::find_if(each_.begin(), each_.end(), has_failed) -
                                  each_.begin());
}

std::size_t OwnBoards::shown_index() const { return std::min(passed_count(), each_.size() - 1); }

std::optional<Batch> OwnBoards::alone() const {
  if (fails_only_together_ || !shown().board) return std::nullopt;
  Batch batch = batch_;
  batch.boards = {settings_.boards[shown_index()]};
  batch.board_limit = settings_.limit(shown().verdict == Verdict::time_limit);
  return batch;
}

void OwnBoards::add_to(Report& report) const {
  report.passed_count = passed_count();
  report.each_board = each_;
  report.each_board[shown_index()] = static_cast<const BoardReport&>(report);
  std::erase_if(report.each_board, [](const BoardReport& one) { return !one.board; });
}

}  // namespace chessboard::judge
