#pragma once

#include <chessboard/board.hpp>

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

namespace chessboard::judge {

enum class Verdict {
  accepted,
  wrong_answer,
  runtime_error,
  time_limit,
  memory_limit,
  compile_error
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
};

std::string to_text(const Report& report);

/// One object, with no line end.
std::string to_json(const Report& report);

}  // namespace chessboard::judge
