// What the judge asks to have run, and what it is told of that.
#pragma once

#include <chessboard/board.hpp>

#include <chrono>
#include <cstddef>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace chessboard::judge {

using Seconds = std::chrono::duration<double>;

inline constexpr std::size_t memory_limit_mib = 512;

/// How a solution gets a board, and gives its answer.
enum class Form { function, program, code_jam };

/// Boards for a freshly started solution.
struct Batch {
  Form form = Form::function;
  bool in_dialect = false;  ///< In the older form of the language that an outcome has named.
  std::vector<Board> boards{};
  Seconds board_limit{};
  Seconds run_limit{};  ///< After the first answer past this, the other boards are left.
  bool is_traced = false;
  bool has_marks = false;  ///< At each `return`. They may change what the code does.
  /// With these, a trace has each of the first few hundred steps, and as many up to each number.
  std::vector<std::size_t> steps_up_to{};

  /// Among many boards, prints would hide an error.
  [[nodiscard]] bool shows_prints() const { return boards.size() == 1; }
};

using Variables = std::vector<std::pair<std::string, std::string>>;

/// A line of the learner's file that is about to run, and the variables there.
struct Step {
  std::size_t line = 0;
  std::size_t number = 0;  ///< Of the lines that have run. 0 where a driver cannot follow each.
  std::size_t depth = 0;   ///< Of the calls.
  Variables variables{};
};

/// A call of one of the learner's own helpers.
struct Call {
  std::size_t number = 0;  ///< From 1, in the order in which they ended.
  std::string function{};
  Variables arguments{};
  std::string result{};  ///< Empty if it raised an error.
};

struct CaughtError {
  std::size_t line = 0;
  std::string words{};
  bool is_slip = false;  ///< It is of a kind that no one raises on purpose.
};

/// It may leave steps out. The last one is where the call ended.
struct Trace {
  std::vector<Step> steps{};
  std::optional<Step> minus_one{};  ///< The first `return` of -1 that was reached.
  std::vector<Call> calls{};        ///< The first and the last few.
  std::vector<CaughtError> caught{};
  bool changed_board = false;
};

/// What an error is about, whatever words its language has for that.
enum class Cause { other, missing_module, too_deep, unclosed_bracket };

struct Outcome {
  enum class End {
    complete,  ///< It answered on every board.
    invalid,   ///< It does not compile.
    absent,    ///< It has nothing to call in this form.
    exited,
    board_time,
    run_time,  ///< The time for the whole batch is used up.
    memory,
  };

  End end = End::complete;
  bool is_loaded = false;       ///< It got as far as the first board.
  bool has_read_input = false;  ///< Of a whole program.
  std::vector<std::string> answers{};
  Seconds time{};        ///< What counts against the limit for the run.
  std::string exit{};    ///< Such as "exit status 1".
  std::string error{};   ///< The uncaught error in one line, where the driver gives it.
  std::string output{};  ///< Errors, with the prints if the batch shows them.
  std::optional<std::size_t> line{};  ///< The one that this output blames.
  Cause cause = Cause::other;
  std::size_t printed_bytes = 0;
  std::string warnings{};  ///< The compiler's, on the learner's own lines.
  std::string note{};      ///< Why only a part of the file was loaded.
  Trace trace{};
  std::string toolchain{};  ///< Its name and version, if the code does not compile.
  std::string dialect{};    ///< If the code may be in an older dialect: a note on what that means.
};

}  // namespace chessboard::judge
