// Running a compiled solution on boards.
#pragma once

#include <chessboard/board.hpp>

#include <fmt/format.h>

#include <cstddef>
#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "judge/run/build.hpp"

namespace chessboard::judge {

inline constexpr std::size_t memory_limit_mib = 512;

struct TimeLimits {
  Seconds board;
  Seconds run;  ///< Only for a function: most of a whole program's time is its start.
};

/// How a run over some boards went.
struct Run {
  enum class End {
    complete,  ///< It answered all that was wanted.
    absent,    ///< It has no function to call.
    exited,
    board_time,
    run_time,
    memory,
  };

  End end = End::complete;
  bool loaded = false;  ///< It got as far as the first board.
  std::size_t answered = 0;
  Seconds time{};  ///< What counts against the limit for the run.
  Process::Exit exit{};
  std::string output{};  ///< For a function on several boards, only standard error.
  std::size_t printed_bytes = 0;
};

/// Takes the solution's answer to the board at `index`, and says whether to go on.
using Take = std::function<bool(std::size_t index, std::string_view answer)>;

/// All the boards in one process, through the language's driver.
Run run_function(const Build& build, std::span<const Board> boards, TimeLimits limits,
                 const Take& take);

/// One process a board.
Run run_program(const Build& build, std::span<const Board> boards, TimeLimits limits,
                const Take& take);

inline Run run(const Build& build, std::span<const Board> boards, TimeLimits limits,
               const Take& take) {
  return (build.form() == Form::function ? run_function : run_program)(build, boards, limits, take);
}

inline void show_progress(const Build& build, std::span<const Board> boards, std::size_t index) {
  build.tick(
      fmt::format("size {}, board {} of {}", boards[index].rows(), index + 1, boards.size()));
}

}  // namespace chessboard::judge
