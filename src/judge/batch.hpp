// What the judge asks to have run, and what it is told of that.
#pragma once

#include <chessboard/board.hpp>

#include <chrono>
#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "judge/trace.hpp"

namespace chessboard::judge {

using Seconds = std::chrono::duration<double>;

inline constexpr std::size_t memory_limit_mib = 512;

/// How a solution gets a board, and gives its answer.
enum class Form { function, program, code_jam };

/// What is put into the code, to trace a call. With `few`, it is likelier to compile.
enum class Probes { none, all, few };

/// How much of a call is told. Drivers know these by their numbers.
enum class Detail { nothing, lines, values };

/// Boards for a freshly started solution.
struct Batch {
  Form form = Form::function;
  bool in_dialect = false;  ///< In the older form of its language.
  std::vector<std::reference_wrapper<const Board>> boards{};  ///< The examination has them.
  Seconds board_limit{};
  Seconds run_limit{};  ///< After the first answer past this, the other boards are left.
  Probes probes = Probes::none;
  /// For a trace: the detail that is wanted from each of these steps on.
  std::vector<std::pair<std::size_t, Detail>> plan{};
  bool names_lines = false;  ///< A crash must give its lines, even if that is slow.
  /// Answers may be held back for a while, and several processes may share the boards. That is much
  /// faster, but a run that stops early does not show where.
  bool is_hasty = false;

  /// Among many boards, prints would hide an error.
  [[nodiscard]] bool shows_prints() const { return boards.size() == 1; }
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
  std::size_t share_count = 1;  ///< So many processes took the boards in turn.
  Seconds time{};               ///< What counts against the limit for the run.
  std::string exit{};           ///< Such as "exit status 1".
  std::string error{};          ///< In one line: the uncaught error, or the first in the code.
  std::string output{};         ///< Errors, with the prints if the batch shows them.
  std::optional<std::size_t> line{};  ///< The one that this output blames.
  Cause cause = Cause::other;
  std::size_t printed_bytes = 0;
  std::string warnings{};  ///< The compiler's, on the learner's own lines.
  std::string note{};      ///< Why only a part of the file was loaded.
  Trace trace{};
  std::string toolchain{};  ///< Its name and version, if the code does not compile.
};

}  // namespace chessboard::judge
