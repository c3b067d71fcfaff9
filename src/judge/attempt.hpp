#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/batch.hpp"
#include "judge/boards.hpp"
#include "judge/explanation.hpp"
#include "judge/report.hpp"
#include "judge/schedule.hpp"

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
};

/// The examination of a solution in one form.
class Attempt {
 public:
  Attempt(const SourceFile& source, const Settings& settings, Form form, bool in_dialect);
  Attempt(const Attempt&) = delete;
  Attempt& operator=(const Attempt&) = delete;

  /// What to run, or null when the report is complete.
  [[nodiscard]] const Batch* next() const { return stage_ != Stage::done ? &batch_ : nullptr; }
  void take(const Outcome& outcome);
  void cut_short();

  /// `trace` is of the board that is shown.
  [[nodiscard]] Report report(const Trace& trace) const;
  [[nodiscard]] const BoardReport& shown() const { return report_; }
  /// The batch of only that board, if it had the same result there.
  [[nodiscard]] const std::optional<Batch>& alone() const { return alone_; }
  [[nodiscard]] Form form() const { return batch_.form; }
  [[nodiscard]] bool is_in_dialect() const { return batch_.in_dialect; }
  [[nodiscard]] bool has_failed() const { return report_.verdict != Verdict::accepted; }
  [[nodiscard]] std::size_t passed_count() const { return report_.passed_count; }
  [[nodiscard]] bool is_absent() const { return is_absent_; }
  /// In the words of its driver, if that has any.
  [[nodiscard]] const std::string& why_absent() const { return why_absent_; }
  /// Whether a function was called, or a program read its input.
  [[nodiscard]] bool got_a_board() const { return got_a_board_; }
  [[nodiscard]] bool gave_a_number() const { return gave_a_number_; }

 private:
  enum class Stage {
    sample,     ///< Some boards of each kind and size, smallest first.
    thorough,   ///< If all those pass: the many boards that catch a subtle fault.
    own_board,  ///< In place of those two: the learner's boards, one at a time.
    together,   ///< If those pass: all of them in one run.
    alone,      ///< The board that is shown, by itself, for its prints.
    repeats,    ///< That board many times over. If its answer changes, all that once more.
    replay,     ///< If it had another result alone: after earlier boards, as few as will do.
    done,
  };

  void ask(Stage stage, std::vector<Trial*> trials);
  [[nodiscard]] Seconds run_limit() const;
  void take_many(const Outcome& outcome);
  void take_shortage();
  void take_stop(const Outcome& outcome);
  void take_own_board(const Outcome& outcome);
  void take_together(const Outcome& outcome);
  void take_alone(const Outcome& outcome);
  void take_replay(const Outcome& outcome);
  void take_repeats(const Outcome& outcome);
  void ask_for_repeats();

  /// Keeps a failure on the board at `index` of the batch.
  void record(BoardReport failure, std::size_t index);

  const SourceFile& source_;
  const Settings& settings_;
  Schedule schedule_;
  Stage stage_ = Stage::done;
  Batch batch_;
  std::vector<Trial*> asked_;  // The batch's boards.
  std::vector<Trial*> own_;    // The learner's boards that have been run.
  std::vector<Trial*> calls_;  // In one process, up to and with the board that is shown.
  Report report_;              // All but what `report` works out from the trials.
  Reruns reruns_;
  std::optional<Batch> alone_;
  std::vector<std::vector<Trial*>> replays_;  // Those still to try, the next one last.
  std::vector<std::string> repeated_;         // The answers in the first run of repeats.
  bool has_timed_out_ = false;
  bool is_absent_ = false;
  bool got_a_board_ = false;
  bool gave_a_number_ = false;
  std::string why_absent_;
};

}  // namespace chessboard::judge
