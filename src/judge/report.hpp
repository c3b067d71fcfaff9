#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/board_report.hpp"
#include "judge/boards.hpp"
#include "judge/goals.hpp"
#include "judge/profile.hpp"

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
  std::string warnings;            ///< The compiler's.
  std::vector<std::string> notes;  ///< On how it was judged.
  Profile profile;
  std::vector<Goal> goals;  ///< None if it never got a board.
  bool is_loaded_in_part = false;
  std::optional<int> score;             ///< From 0 to 100. None if it never got a board.
  std::vector<BoardReport> each_board;  ///< The learner's own boards.
};

/// "wrong-answer".
std::string_view key_of(Verdict verdict);
/// "Wrong answer".
std::string_view title_of(Verdict verdict);
/// "It ended at line 7, with the answer 2.", or nothing if the line is not known.
std::string ending_of(const BoardReport& report);
/// "It also crashes at line 7, on a 3x3 board."
std::string summary_of_later(const BoardReport& crash);
/// "right", "4 of 9 fail" or "not tried".
std::string words_for(const Profile::Results& results);
/// The message, with the failing board's size or the compiler's first error.
std::string summary_of(const Report& report);
/// The later crashes, the slip and the diagnosis, in one paragraph.
std::string whole_diagnosis(const Report& report);

/// `flags` are what the command needs to run the file in the same way.
std::string to_text(const Report& report, std::string_view flags);

/// One object, with no line end.
std::string to_json(const Report& report);

}  // namespace chessboard::judge
