#include "run/runner.hpp"

#include <fmt/format.h>

#include <array>
#include <cstdio>
#include <future>
#include <memory>
#include <regex>
#include <utility>

#include "format/board_writer.hpp"
#include "judge/monitor.hpp"
#include "judge/value.hpp"

namespace chessboard::run {
namespace {

using judge::Batch;
using judge::Form;
using judge::Monitor;
using judge::Outcome;

/// Starting a runtime is not a whole program's doing.
constexpr Seconds starting_allowance{1};

/// The verdict must not depend on the machine, so this is not its number of cores.
constexpr std::size_t share_count = 2;

/// The lines that a driver writes to answers.txt, as they come.
class DriverLines {
 public:
  explicit DriverLines(const Workspace& workspace, const std::string& name = "answers.txt")
      : file_(fdopen(open(workspace.write(name, "").c_str(), reading_flags), "rb"), std::fclose) {
    if (!file_) throw std::runtime_error("cannot read the solution's answers");
  }

  void pass_to(Monitor& monitor) {
    constexpr std::size_t longest = 1 << 17;  // A step has many variables, and each may be long.
    std::clearerr(file_.get());               // Or the end of the file would stay the end.
    for (int byte = 0; !monitor.is_over() && (byte = getc_unlocked(file_.get())) != EOF;) {
      if (byte == '\n') {
        monitor.hear(std::exchange(line_, ""));
      } else if (line_.size() < longest) {
        line_ += static_cast<char>(byte);
      }
    }
  }

 private:
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_;
  std::string line_;
};

/// The limit that only this host has, and that a solution has passed, if any.
std::string excess_in(const Usage& usage) {
  if (usage.threads > most_threads) {
    return fmt::format("more than {} processes and threads, which is the limit.", most_threads);
  }
  if (usage.file_bytes <= file_limit_mib << 20) return "";
  return fmt::format("more than {} MiB of files, which is the limit.", file_limit_mib);
}

/// Follows a process until the monitor has heard enough, and says if it ended with success.
bool follow(Process& process, DriverLines& lines, Monitor& monitor,
            const std::function<void()>& tick) {
  for (;; tick()) {
    // The time and the exit are read before the lines, so that no answer is missed.
    const auto exit = process.poll();
    monitor.advance_to(process.usage().time);
    lines.pass_to(monitor);
    if (exit) {
      monitor.end(Outcome::End::exited);
      monitor.outcome().exit = exit->words;
    }
    if (std::string excess = excess_in(process.usage()); !excess.empty() && !monitor.is_over()) {
      monitor.end(Outcome::End::exited);
      monitor.outcome().error = std::move(excess);
    }
    monitor.check_limits(process.usage().bytes);
    if (monitor.is_over()) return exit && exit->is_success;
  }
}

void show_progress(const Build& build, const Batch& batch, std::size_t index) {
  const std::size_t shares = batch.is_hasty ? share_count : 1;
  build.tick(fmt::format("size {}, board {} of {}", batch.boards[index].get().rows(),
                         shares * index + 1, shares * batch.boards.size()));
}

/// Those of a crash whose frames have no lines.
std::string addresses_in(const std::string& trace) {
  static const std::regex frame(R"(frame \d+: \(.*driver(\+0x\w+)\))");
  std::string addresses;
  for (std::sregex_iterator at(trace.begin(), trace.end(), frame), end; at != end; ++at) {
    addresses += at->str(1);
  }
  return addresses;
}

Outcome run_driver(const Build& build, const Batch& batch, std::size_t share = 0) {
  const std::string ending = (batch.is_hasty ? std::to_string(share) : "") + ".txt";
  build.workspace().write("boards" + ending, judge::driver_input(batch));
  DriverLines lines(build.workspace(), "answers" + ending);
  Monitor monitor(batch);
  Outcome& outcome = monitor.outcome();
  Process process = build.start(
      batch, batch.shows_prints() ? Process::Output::with_errors : Process::Output::apart,
      "/dev/null", share);
  follow(process, lines, monitor, [&] {
    share == 0 ? show_progress(build, batch, outcome.answers.size()) : build.tick("");
  });
  const Process::Printed printed = process.finish();
  outcome.output = printed.errors;
  outcome.printed_bytes = printed.bytes;
  return std::move(outcome);
}

/// The processes take the boards in turn, so each gets as much work.
Outcome run_in_shares(const Build& build, const Batch& batch) {
  std::array<std::future<Outcome>, share_count> running;
  for (std::size_t share = 0; share < share_count; ++share) {
    running.at(share) = std::async(std::launch::async, [&, share] {
      Batch own{.in_dialect = batch.in_dialect,
                .board_limit = batch.board_limit,
                .run_limit = batch.run_limit / share_count,
                .is_hasty = true};
      for (auto k = share; k < batch.boards.size(); k += share_count)
        own.boards.push_back(batch.boards[k]);
      return run_driver(build, own, share);
    });
  }
  Outcome whole{.is_loaded = true, .share_count = share_count};
  std::array<std::vector<std::string>, share_count> answers;
  for (std::size_t share = 0; share < share_count; ++share) {
    Outcome own = running.at(share).get();
    if (own.end != Outcome::End::complete && own.end != Outcome::End::run_time) return own;
    if (own.end == Outcome::End::run_time) whole.end = own.end;
    whole.time += own.time;
    answers.at(share) = std::move(own.answers);
  }
  for (std::size_t k = 0; k / share_count < answers.at(k % share_count).size(); ++k) {
    whole.answers.push_back(std::move(answers.at(k % share_count)[k / share_count]));
  }
  return whole;
}

/// Finding a crash's lines takes ten times as long as a start, and one bug crashes many runs. So
/// only the first crash at each place is run again to find them.
Outcome run_function(const Build& build, const Batch& batch, KnownCrashes& known) {
  if (batch.is_hasty) return run_in_shares(build, batch);
  Outcome outcome = run_driver(build, batch);
  const std::string addresses = addresses_in(outcome.output);
  if (outcome.end == Outcome::End::exited && !addresses.empty() && !batch.shows_prints()) {
    if (!known.contains(addresses)) {
      Batch again = batch;
      again.names_lines = true;
      const Outcome named = run_driver(build, again);
      known[addresses] = named.end == outcome.end ? named.output : outcome.output;
    }
    outcome.output = known.at(addresses);
  }
  return outcome;
}

std::string input_for(const Board& board, Form form) {
  if (form == Form::program) return format::to_problem_input(board);
  return fmt::format("1\n{}\n{}\n", board.rows() / 2, to_string(board));
}

/// What a program printed, as a function would have returned it. Any other text gets quotes.
std::string answer_in(std::string text, Form form) {
  constexpr auto space = " \t\r\n\f\v";
  text.erase(text.find_last_not_of(space) + 1).erase(0, text.find_first_not_of(space));
  const judge::Value value(text);
  if (form == Form::program && value.number) return value.text;
  static const std::regex code_jam(R"(Case\s+#1:\s+(?:(\d+)|IMPOSSIBLE))");
  if (std::smatch match; form == Form::code_jam && std::regex_match(value.text, match, code_jam)) {
    return match[1].matched ? match.str(1) : "-1";
  }
  return fmt::format("{:?}", value.text);
}

Outcome run_program(const Build& build, const Batch& batch) {
  Outcome outcome;
  std::vector<std::string> answers;
  Seconds time{};
  for (const Board& board : batch.boards) {
    DriverLines lines(build.workspace());
    const Batch one{.boards = {board},
                    .board_limit = batch.board_limit + starting_allowance,
                    .run_limit = Seconds::max(),
                    .probes = batch.probes};
    Monitor monitor(one);
    monitor.hear("ready");
    Process process =
        build.start(batch, Process::Output::apart,
                    build.workspace().write("board.txt", input_for(board, batch.form)));
    const bool has_answered =
        follow(process, lines, monitor, [&] { show_progress(build, batch, answers.size()); });
    const Process::Printed printed = process.finish();
    monitor.outcome().has_read_input = outcome.has_read_input || process.has_read_input();
    outcome = std::move(monitor.outcome());
    outcome.output = (has_answered ? "" : printed.apart) + printed.errors;
    outcome.printed_bytes = printed.bytes;
    if (!has_answered) {
      if (outcome.end == Outcome::End::complete) outcome.end = Outcome::End::exited;
      break;
    }
    outcome.end = Outcome::End::complete;
    answers.push_back(answer_in(printed.apart, batch.form));
    time += outcome.time;
    if (time > batch.run_limit && answers.size() < batch.boards.size()) {
      outcome.end = Outcome::End::run_time;
      break;
    }
  }
  outcome.answers = std::move(answers);
  outcome.time = time;
  return outcome;
}

}  // namespace

Outcome run_batch(const Build& build, const Batch& batch, KnownCrashes& known) {
  Outcome outcome =
      batch.form == Form::function ? run_function(build, batch, known) : run_program(build, batch);
  if (outcome.end != Outcome::End::complete && outcome.end != Outcome::End::run_time) {
    // Once it has started, what is printed may be the solution's own words.
    const bool has_started = batch.form == Form::function && outcome.is_loaded;
    build.require_sound_machine(has_started ? "" : outcome.output);
  }
  return build.finished(std::move(outcome));
}

}  // namespace chessboard::run
