#pragma once

#include <optional>
#include <string>

#include "judge/follow_up.hpp"
#include "judge/own_boards.hpp"
#include "judge/search.hpp"

namespace chessboard::judge {

/// The examination of a solution in one form: on the learner's own boards, or else a search and the
/// follow-up of one failure.
class Attempt {
 public:
  Attempt(const SourceFile& source, const Settings& settings, Form form, bool in_dialect);
  Attempt(const Attempt&) = delete;
  Attempt& operator=(const Attempt&) = delete;

  /// What to run, or null when the report is complete.
  [[nodiscard]] const Batch* next() const;
  void take(const Outcome& outcome);
  void cut_short();

  /// `trace` is of the board that is shown.
  [[nodiscard]] Report report(const Trace& trace) const;
  [[nodiscard]] const BoardReport& shown() const { return shown_; }
  /// The batch of only that board, if it had the same result there.
  [[nodiscard]] std::optional<Batch> alone() const;

  [[nodiscard]] Form form() const { return blank_.form; }
  [[nodiscard]] bool is_in_dialect() const { return blank_.in_dialect; }
  [[nodiscard]] bool has_failed() const { return shown_.verdict != Verdict::accepted; }
  /// Also while the search goes on.
  [[nodiscard]] bool has_a_failure() const {
    return search_ ? search_->has_failed() : has_failed();
  }
  [[nodiscard]] BoardReport failure_so_far() const {
    return has_failed() ? shown_ : search_->failure_to_show().report;
  }
  [[nodiscard]] std::size_t passed_count() const;
  /// If the solution has nothing to call: why, in the words of its driver, if that has any.
  [[nodiscard]] const std::optional<std::string>& absence() const { return absence_; }
  /// Whether a function was called, or a program read its input.
  [[nodiscard]] bool got_a_board() const { return got_a_board_; }
  [[nodiscard]] bool gave_a_number() const { return gave_a_number_; }

 private:
  void follow_up_if_searched();
  void add_search_to(Report& report) const;

  const SourceFile& source_;
  const Settings& settings_;
  Batch blank_;
  std::optional<OwnBoards> own_;
  std::optional<Search> search_;
  std::optional<FollowUp> follow_up_;
  BoardReport shown_;
  std::optional<std::string> absence_;
  std::string warnings_;
  std::string note_;
  bool got_a_board_ = false;
  bool gave_a_number_ = false;
};

}  // namespace chessboard::judge
