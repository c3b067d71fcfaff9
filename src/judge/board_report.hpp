// What happened on one board, or before the first.
#pragma once

#include <chessboard/board.hpp>

#include <cstddef>
#include <optional>
#include <string>

#include "judge/batch.hpp"
#include "judge/source.hpp"
#include "judge/value.hpp"

namespace chessboard::judge {

enum class Verdict {
  accepted,
  wrong_answer,
  runtime_error,
  time_limit,
  memory_limit,
  compile_error
};

inline bool is_limit(Verdict verdict) {
  return verdict == Verdict::time_limit || verdict == Verdict::memory_limit;
}

struct BoardReport {
  Verdict verdict = Verdict::accepted;
  std::string message{};
  std::optional<Board> board{};
  std::optional<Value> actual{};
  std::string output{};  ///< Its prints and errors, or the compiler's messages.
  std::string error{};   ///< The part of that which is surely no print.
  /// The deciding line, or where the compiler stopped. It need not be the faulty line.
  std::optional<std::size_t> line{};
  Cause cause = Cause::other;
  std::string toolchain{};  ///< The one that refused the code.
  Trace trace{};
  std::optional<Step> deciding{};  ///< The step at that line, if the trace has it.
  bool is_minus_one = false;       ///< That step returned -1, and so did the call.
};

inline bool is_same_result(const BoardReport& a, const BoardReport& b) {
  return a.verdict == b.verdict && a.actual == b.actual;
}

BoardReport answer_report(const Board& board, const Value& answer);

/// On the batch's board at `index`: one that was answered, or the one on which the run ended.
BoardReport board_report(const Batch& batch, const Outcome& outcome, std::size_t index);

/// `trace` is of a run that had the same result.
void add_trace(const Trace& trace, const SourceFile& source, BoardReport& report);

}  // namespace chessboard::judge
