#pragma once

#include <chessboard/board.hpp>

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/profile.hpp"

namespace chessboard::judge {

enum class Verdict {
  accepted,
  wrong_answer,
  runtime_error,
  time_limit,
  memory_limit,
  compile_error
};

/// The part of a report that one of the learner's own boards has to itself.
struct BoardReport {
  Verdict verdict;
  std::string message;
  std::optional<Board> board;
  std::optional<std::string> actual;
  std::string output;
};

struct Report {
  Verdict verdict = Verdict::accepted;
  std::string message{};
  std::size_t passed = 0;               ///< The boards before the first failure.
  std::optional<Board> board{};         ///< The first to fail.
  std::optional<std::string> actual{};  ///< What it returned, as its language writes that.
  std::string output{};  ///< Its prints on that board alone, or the compiler's messages.
  std::string crash{};   ///< The trace of a crash that the board alone does not repeat.
  std::string diagnosis{};
  std::vector<std::string> notes{};  ///< On how it was judged.
  std::size_t printed_bytes = 0;
  Profile profile{};
  std::vector<BoardReport> each_board{};
  std::string file{};
  std::string_view flag{};  ///< What the command needs to run the file in the same way.
};

/// "wrong-answer".
std::string_view key_of(Verdict verdict);

std::string to_text(const Report& report);

/// One object, with no line end.
std::string to_json(const Report& report);
std::string error_to_json(std::string_view file, std::string_view message);

}  // namespace chessboard::judge
