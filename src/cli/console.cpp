#include "cli/console.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <cerrno>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <system_error>
#include <utility>

namespace chessboard::cli {
namespace {

using Clock = std::chrono::steady_clock;
using namespace std::chrono_literals;

Clock::time_point next_progress = Clock::now() + 1s;
bool progress_is_shown = false;

bool is_capable_terminal(int descriptor) {
  const char* const terminal = std::getenv("TERM");
  return isatty(descriptor) != 0 && (terminal == nullptr || std::string_view(terminal) != "dumb");
}

/// If standard error fails, there is nowhere left to say so.
void write_error(std::string_view text) { std::fwrite(text.data(), 1, text.size(), stderr); }

void erase_progress() {
  if (std::exchange(progress_is_shown, false)) write_error("\r\x1b[K");
}

[[noreturn]] void fail_to_write() {
  throw std::system_error(errno, std::generic_category(), "cannot write to standard output");
}

}  // namespace

void print(std::string_view text) {
  erase_progress();
  if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size()) fail_to_write();
}

void flush() {
  if (std::fflush(stdout) != 0) fail_to_write();
}

void report(std::string_view message) {
  erase_progress();
  std::fflush(stdout);  // A failure here is still on the stream when `finish` looks.
  write_error(printable(message) + '\n');
}

void finish() {
  erase_progress();
  flush();
  if (std::ferror(stdout) != 0) throw std::runtime_error("cannot write to standard output");
}

bool wants_colour() {
  const char* const no_colour = std::getenv("NO_COLOR");
  return is_capable_terminal(STDOUT_FILENO) && (no_colour == nullptr || *no_colour == '\0');
}

bool progress_is_due() {
  static const bool on_terminal = is_capable_terminal(STDERR_FILENO);
  return on_terminal && Clock::now() >= next_progress;
}

void show_progress(std::string_view text) {
  // With wrapping off, a long line cannot spill onto one that "\r" does not reach.
  write_error(fmt::format("\r\x1b[K\x1b[?7l{}\x1b[?7h", printable(text)));
  progress_is_shown = true;
  next_progress = Clock::now() + 100ms;
}

}  // namespace chessboard::cli
