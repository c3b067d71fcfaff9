#pragma once

#include <chessboard/answer.hpp>

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "judge/board_report.hpp"
#include "judge/boards.hpp"
#include "judge/goals.hpp"
#include "judge/profile.hpp"
#include "judge/score.hpp"
#include "judge/source.hpp"

namespace chessboard::judge {

/// The first failure, and what the other boards add to it.
struct Report : BoardReport {
  SourceFile source;
  std::size_t passed_count = 0;  ///< The boards before the first failure.
  std::string crash;  ///< The trace of that failure, if the board alone does not repeat it.
  std::vector<BoardReport> later_crashes;  ///< One for each place.
  std::string slip;                        ///< A fault of programming. It gives nothing away.
  std::string diagnosis;                   ///< A fault of the method.
  std::optional<Sizes> sizes_that_finish;
  /// What was seen to repeat the failure: these boards in one run, or else these sizes.
  std::vector<Board> failing_boards;
  std::optional<Sizes> failing_sizes;
  std::string warnings;            ///< The compiler's.
  std::vector<std::string> notes;  ///< On how it was judged.
  Profile profile;
  std::vector<Goal> goals;  ///< None if it never got a board.
  bool is_loaded_in_part = false;
  bool shows_steps = false;
  std::optional<int> score;  ///< From 0 to 100. None if it never got a board.
  std::vector<Loss> losses;  ///< What the score lacks of 100.
  /// If boards of the sample were left out for time: a limit with which none would be.
  std::optional<Seconds> limit_for_sample;
  std::vector<BoardReport> each_board;  ///< The learner's own boards.
};

/// The later crashes that a report in words tells of. The first few are enough to start with.
std::span<const BoardReport> told_crashes(const Report& report);
/// "wrong-answer".
std::string_view key_of(Verdict verdict);
/// "Wrong answer".
std::string_view title_of(Verdict verdict);
/// With "..." in place of all after `longest` characters.
std::string brief(const std::string& text, std::size_t longest);
/// A variable's value, cut short. The report's own board is not written again.
std::string value_in(const BoardReport& report, const std::string& value, std::size_t longest = 60);
/// ", which is 1 swap of rows and 2 of columns", or nothing if no swap is made.
std::string parts_of(const Answer& answer);
/// A line for a changed board, for each error that was caught, and for each call of a helper.
std::vector<std::string> facts_of(const BoardReport& report, const SourceFile& source);
/// "It ended at line 7, with the answer 2.", or nothing if the line is not known.
std::string ending_of(const BoardReport& report, const SourceFile& source);
/// "It also crashes at line 7, on a 3x3 board."
std::string summary_of_later(const BoardReport& crash, const SourceFile& source);
/// "Its crash at line 7, on a 3x3 board:"
std::string place_of_later(const BoardReport& crash, const SourceFile& source);
/// "right", "4 of 9 fail, 2 skipped" or "not tried".
std::string words_for(const Profile::Results& results);
/// The message, with the failing board's size.
std::string summary_of(const Report& report);
/// The slip, the later crashes and the diagnosis, in one paragraph.
std::string whole_diagnosis(const Report& report);

/// `flags` are what the command needs to run the file in the same way.
std::string to_text(const Report& report, std::string_view flags);

/// One object, with no line end.
std::string to_json(const Report& report);

}  // namespace chessboard::judge
