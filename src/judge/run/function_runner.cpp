#include <array>
#include <cstdio>
#include <memory>
#include <utility>

#include "core/bits.hpp"
#include "judge/run/runner.hpp"

namespace chessboard::judge {
namespace {

/// Starting a runtime is not the solution's doing.
constexpr Seconds loading_allowance{5};

std::string for_driver(std::span<const Board> boards) {
  std::string text;
  for (const Board& board : boards) {
    text += fmt::format("{} ", board.rows());
    for (std::size_t r = 0; r < board.rows(); ++r) {
      const PackedRow row = board.row(r);
      for (std::size_t c = 0; c < board.columns(); ++c) text += bit_at(row, c) ? '1' : '0';
    }
    text += '\n';
  }
  return text;
}

/// The whole lines of a file that is still being written.
class GrowingFile {
 public:
  explicit GrowingFile(const std::filesystem::path& path)
      : file_(fdopen(open(path.c_str(), reading_flags), "rb")) {
    if (!file_) throw std::runtime_error("cannot read " + path.string());
  }

  std::optional<std::string> next_line() {
    constexpr std::size_t longest = 200;
    std::clearerr(file_.get());  // Or the end of the file would stay the end.
    for (int byte = 0; (byte = std::getc(file_.get())) != EOF;) {
      if (byte == '\n') return std::exchange(line_, "");
      if (line_.size() < longest) line_ += static_cast<char>(byte);
    }
    return std::nullopt;
  }

 private:
  struct Close {
    void operator()(std::FILE* file) const { std::fclose(file); }
  };

  std::unique_ptr<std::FILE, Close> file_;
  std::string line_;
};

/// Applies one of the lines in languages/README.md to `run`, and says whether the run goes on.
bool apply(std::string_view line, std::size_t boards, const Take& take, Run& run) {
  if (line.starts_with("= ")) return take(run.answered++, line.substr(2)) && run.answered < boards;
  if (line == "ready") run.loaded = true;
  if (line == "absent") run.end = Run::End::absent;
  if (line == "memory") run.end = Run::End::memory;
  return run.end == Run::End::complete;
}

/// Adds to `run` what one process makes of the boards that are left.
void continue_run(Run& run, const Build& build, std::span<const Board> boards, TimeLimits limits,
                  const Take& take) {
  build.workspace().write("boards.txt", for_driver(boards.subspan(run.answered)));
  GrowingFile answers(build.workspace().write("answers.txt", ""));
  Process process =
      build.start(boards.size() == 1 ? Process::Output::with_errors : Process::Output::nowhere);

  run.end = Run::End::complete;
  run.loaded = false;
  Seconds board_start = loading_allowance;
  for (Seconds before{}; run.end == Run::End::complete;) {
    // The time and the exit are read before the answers, so that no answer is missed.
    const auto exit = process.poll();
    const auto [now, bytes] = process.usage();
    if (run.loaded) run.time += now - before;
    before = now;
    bool goes_on = true;
    for (std::optional<std::string> line; goes_on && (line = answers.next_line());) {
      board_start = now;
      goes_on = apply(*line, boards.size(), take, run);
    }
    if (!goes_on) break;

    if (exit) {
      run.end = Run::End::exited;
      run.exit = *exit;
    } else if (bytes > memory_limit_mib << 20) {
      run.end = Run::End::memory;
    } else if (now > board_start + limits.board) {
      run.end = Run::End::board_time;
    } else if (run.time > limits.run) {
      run.end = Run::End::run_time;
    }
    show_progress(build, boards, run.answered);
  }
  Process::Printed printed = process.finish();
  run.output = build.tidy(std::move(printed.errors));
  run.printed_bytes = printed.bytes;
}

}  // namespace

Run run_function(const Build& build, std::span<const Board> boards, TimeLimits limits,
                 const Take& take) {
  // LeetCode calls a solution some hundred times, so memory that is never freed does no harm
  // there. Here, a process that it fills only after thousands of boards is replaced.
  constexpr std::size_t many_boards = 5000;
  for (Run run;;) {
    const std::size_t before = run.answered;
    continue_run(run, build, boards, limits, take);
    if (run.end != Run::End::memory || run.answered < before + many_boards) return run;
  }
}

}  // namespace chessboard::judge
