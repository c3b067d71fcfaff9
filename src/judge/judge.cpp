#include "judge/judge.hpp"

#include <chessboard/solve.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <iterator>
#include <stdexcept>
#include <utility>

#include "format/answer_words.hpp"
#include "generate/families.hpp"
#include "judge/mistakes.hpp"

namespace chessboard::judge {
namespace {

/// Smallest first, so that the first failure is a smallest one.
std::vector<Board> boards_for(const Settings& settings) {
  std::vector<Board> boards;
  const auto add = [&](std::vector<Board> more) {
    std::ranges::move(more, std::back_inserter(boards));
  };
  for (std::size_t n = settings.smallest; n <= settings.largest; ++n) {
    if (n <= 4) {
      add(generate::every_board(n));
      continue;
    }
    if (n <= 7) add(generate::every_solvable_board(n));
    for (generate::Sample& sample : generate::samples(n)) boards.push_back(std::move(sample.board));
  }
  return boards;
}

bool is_right(const Board& board, std::string_view returned) {
  return returned == std::to_string(format::moves_of(solve(board)));
}

/// Throws unless the toolchain can build and load the simplest solution.
void require_toolchain(const Language& language, const Tick& tick) {
  Program program(language, {language.solution_file(), std::string(language.stub)}, tick);
  std::optional<std::string> complaint = program.compile();
  if (!complaint) {
    const std::array boards = {Board(2, 2)};
    const Run run = program.run(boards, {Seconds{10}, Seconds{10}}, [](auto...) { return true; });
    if (run.answered == 1) return;
    complaint = run.output;
  }
  throw std::runtime_error(fmt::format(
      "cannot run {} on this machine; install its toolchain (on Debian, {})\n{}", language.name,
      language.package, complaint->substr(0, complaint->find_last_not_of('\n') + 1)));
}

Report report_absent(const Language& language) {
  return {Verdict::compile_error,
          fmt::format("There is no function like this one: {}", language.stub)};
}

/// The verdict on a run that ended too soon.
Report report_on(const Run& run, const Language& language, TimeLimits limits) {
  const std::string_view when = run.loaded ? "on this board" : "before the first board";
  switch (run.end) {
    case Run::End::absent: return report_absent(language);
    case Run::End::board_time:
      return {Verdict::time_limit,
              fmt::format("It ran for more than {:g} s {}.", limits.board.count(), when)};
    case Run::End::run_time:
      return {
          Verdict::time_limit,
          fmt::format("No one board was too slow, but the first {} took more than {:g} s in all.",
                      run.answered, limits.run.count())};
    case Run::End::memory:
      return {Verdict::memory_limit,
              fmt::format("It needed more than {} MiB {}.", memory_limit_mib, when)};
    default: break;
  }
  const std::string how = run.exit.signal != 0 ? strsignal(run.exit.signal)
                                               : fmt::format("exit status {}", run.exit.status);
  return {Verdict::runtime_error, fmt::format("The process ended {} ({}).", when, how)};
}

/// LeetCode calls a solution some hundred times, so memory that is never freed does no harm there.
/// Here, a process that it fills only after thousands of boards is replaced by a fresh one.
Run run_despite_leaks(Program& program, std::span<const Board> boards, TimeLimits limits,
                      const Program::Take& take) {
  constexpr std::size_t many_boards = 5000;
  for (std::size_t done = 0;;) {
    Run run = program.run(
        boards.subspan(done), limits,
        [&](std::size_t index, std::string_view returned) { return take(done + index, returned); });
    const bool is_slow_leak = run.end == Run::End::memory && run.answered >= many_boards;
    done = run.answered += done;
    if (!is_slow_leak) return run;
    limits.run -= run.time;
  }
}

/// Runs the boards until it is clear which fails first, and whether a classic mistake is why.
Report run_all(Program& program, std::span<const Board> boards, const Language& language,
               TimeLimits limits) {
  std::optional<Report> wrong;
  Suspects suspects;
  Run run =
      run_despite_leaks(program, boards, limits, [&](std::size_t index, std::string_view returned) {
        suspects.observe(boards[index], returned);
        if (!wrong && !is_right(boards[index], returned)) {
          wrong = Report{.verdict = Verdict::wrong_answer,
                         .message = "This is a smallest board on which it fails.",
                         .passed = index,
                         .board = boards[index],
                         .actual = std::string(returned)};
        }
        return !wrong || !suspects.empty();
      });

  if (wrong) {
    if (run.end == Run::End::complete) wrong->diagnosis = suspects.diagnosis().value_or("");
    return *wrong;
  }
  if (run.end == Run::End::complete) {
    return {.verdict = Verdict::accepted,
            .message = fmt::format("All {0} boards passed, from {1}x{1} to {2}x{2}.", boards.size(),
                                   boards.front().rows(), boards.back().rows()),
            .passed = boards.size()};
  }
  Report report = report_on(run, language, limits);
  report.passed = run.answered;
  if (run.end == Run::End::run_time) return report;
  if (run.loaded) report.board = boards[run.answered];
  report.output = std::move(run.output);
  return report;
}

/// Runs the failing board in a fresh process, for its prints and to see if it still fails.
void run_alone(Program& program, TimeLimits limits, Report& report) {
  Run run;
  bool passes = true;
  // One pass may be luck, as when a solution takes whichever row a hash table gives first.
  for (int tries = 0; passes && tries < 6; ++tries) {
    passes = false;
    run = program.run({&*report.board, 1}, limits, [&](std::size_t, std::string_view returned) {
      return passes = is_right(*report.board, returned);
    });
  }
  if (passes) {
    if (report.verdict == Verdict::runtime_error) report.crash = std::move(report.output);
    report.diagnosis = fmt::format(
        "This board passes when run alone, so state is leaking between calls: look for {}.",
        report.verdict == Verdict::memory_limit ? "memory that is never freed"
                                                : "a static or global variable that is not reset, "
                                                  "or for memory that is read before it is set");
  }
  report.output = std::move(run.output);
}

}  // namespace

Report judge(const Language& language, const Solution& solution, const Settings& settings,
             const Tick& tick) {
  Program program(language, solution, tick);
  if (auto messages = program.compile()) {
    require_toolchain(language, tick);
    // The compiler would only speak of the driver.
    if (solution.code.find("movesToChessboard") == std::string::npos)
      return report_absent(language);
    return {.verdict = Verdict::compile_error,
            .message = fmt::format("It was compiled with: {}", program.version()),
            .output = std::move(*messages)};
  }

  const TimeLimits limits{.board = settings.time_limit, .run = 10 * settings.time_limit};
  Report report = run_all(program, boards_for(settings), language, limits);
  if (report.board) {
    run_alone(program, limits, report);
  } else if (report.passed == 0) {
    require_toolchain(language, tick);
  }
  return report;
}

}  // namespace chessboard::judge
