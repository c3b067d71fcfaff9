#include <regex>
#include <utility>

#include "format/board_writer.hpp"
#include "judge/run/runner.hpp"

namespace chessboard::judge {
namespace {

/// Starting a runtime is not the solution's doing.
constexpr Seconds starting_allowance{1};

std::string input_for(const Board& board, Form form) {
  if (form == Form::program) return format::to_problem_input(board);
  return fmt::format("1\n{}\n{}\n", board.rows() / 2, to_string(board));
}

/// What a program printed, as a function would have returned it. Any other text gets quotes.
std::string answer_in(const std::string& printed, Form form) {
  constexpr std::size_t longest = 200;
  constexpr auto space = " \t\r\n\f\v";
  std::string text = printed.substr(0, printed.find_last_not_of(space) + 1);
  text = text.erase(0, text.find_first_not_of(space)).substr(0, longest);
  static const std::regex count(R"((-?[\d.]+))");
  static const std::regex code_jam(R"(Case\s+#1:\s+(?:(\d+)|IMPOSSIBLE))");
  std::smatch match;
  if (!std::regex_match(text, match, form == Form::program ? count : code_jam)) {
    return fmt::format("{:?}", text);
  }
  return match[1].matched ? match.str(1) : "-1";
}

}  // namespace

Run run_program(const Build& build, std::span<const Board> boards, TimeLimits limits,
                const Take& take) {
  Run run{.loaded = true};
  for (bool goes_on = true; goes_on && run.answered < boards.size(); ++run.answered) {
    Process process = build.start(
        Process::Output::apart,
        build.workspace().write("board.txt", input_for(boards[run.answered], build.form())));
    std::optional<Process::Exit> exit;
    while (run.end == Run::End::complete && !(exit = process.poll())) {
      if (process.usage().time > limits.board + starting_allowance) run.end = Run::End::board_time;
      if (process.usage().bytes > memory_limit_mib << 20) run.end = Run::End::memory;
      show_progress(build, boards, run.answered);
    }
    if (exit && !exit->is_success()) {
      run.end = Run::End::exited;
      run.exit = *exit;
    }
    const Process::Printed printed = process.finish();
    const bool has_answered = run.end == Run::End::complete;
    run.output = build.tidy((has_answered ? "" : printed.apart) + printed.errors);
    run.printed_bytes = printed.bytes;
    if (!has_answered) break;
    goes_on = take(run.answered, answer_in(printed.apart, build.form()));
  }
  return run;
}

}  // namespace chessboard::judge
