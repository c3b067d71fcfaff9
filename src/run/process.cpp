#include "run/process.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#include <sys/syscall.h>
#endif

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <mutex>
#include <system_error>
#include <tuple>
#include <utility>

#include "run/workspace.hpp"

extern char** environ;  // NOLINT(readability-redundant-declaration): macOS declares it nowhere.

namespace chessboard::run {
namespace {

using Strings = std::vector<std::string>;

constexpr int poll_milliseconds = 2;
constexpr int ending_milliseconds = 1000;
constexpr std::chrono::milliseconds measuring_interval{10};
constexpr int waiting_discount = 5;
/// If a busy machine has kept us from looking for longer, we do not know what the process did.
constexpr Seconds longest_known_wait{0.1};
/// The largest file that a compiler needs is C++'s precompiled header, of about 150 MiB.
constexpr std::size_t compiled_file_limit_mib = 512;

Strings environment_for(const Process::Options& options) {
  Strings all;
  for (char** entry = environ; *entry != nullptr && !options.is_sandbox; ++entry) {
    all.emplace_back(*entry);
  }
  for (const std::string& setting : options.environment) {
    const std::string name = setting.substr(0, setting.find_first_of("+="));
    const bool adds = setting[name.size()] == '+';
    const char* const list = adds ? std::getenv(name.c_str()) : nullptr;
    std::erase_if(all, [&](const std::string& entry) { return entry.starts_with(name + '='); });
    if (name == setting) continue;
    all.push_back(fmt::format("{}={}{}", name, list != nullptr ? list + std::string(":") : "",
                              setting.substr(setting.find('=') + 1)));
  }
  return all;
}

std::vector<char*> pointers_to(Strings& strings) {
  std::vector<char*> pointers(strings.size() + 1);
  for (std::size_t k = 0; k < strings.size(); ++k) pointers[k] = strings[k].data();
  return pointers;
}

std::array<int, 2> make_pipe() {
  std::array<int, 2> ends{};
  if (pipe(ends.data()) != 0) throw std::system_error(errno, std::generic_category(), "pipe");
  return ends;
}

/// All but the three standard ones. An open file or folder would lead out of any sandbox, and our
/// caller or another thread may have one.
void close_descriptors_at_exec() {
#ifdef SYS_close_range
  constexpr unsigned at_exec = 4;  // CLOSE_RANGE_CLOEXEC, which Linux has from 5.11.
  if (syscall(SYS_close_range, 3U, ~0U, at_exec) == 0) return;
#endif
  const long limit = sysconf(_SC_OPEN_MAX);
  for (int descriptor = 3; descriptor < limit; ++descriptor) fcntl(descriptor, F_SETFD, FD_CLOEXEC);
}

/// Runs between fork and exec, where nothing may allocate. It returns only on failure.
void become(const Process::Options& options, char** arguments, int input, int errors, int apart) {
  setpgid(0, 0);
#ifdef __linux__
  prctl(PR_SET_PDEATHSIG, SIGKILL);  // In case we are killed too abruptly to end it.
#endif
  const rlimit no_core_dump{};
  setrlimit(RLIMIT_CORE, &no_core_dump);
  const rlim_t bytes = (options.is_solution ? file_limit_mib : compiled_file_limit_mib) << 20;
  const rlimit file_size{bytes, bytes};
  setrlimit(RLIMIT_FSIZE, &file_size);
  dup2(options.output == Process::Output::apart ? apart : errors, STDOUT_FILENO);
  dup2(errors, STDERR_FILENO);
  if (input < 0 || dup2(input, STDIN_FILENO) < 0 || chdir(options.folder.c_str()) != 0) return;
  close_descriptors_at_exec();
  // execvp would hand a file of unknown form to the shell.
  (arguments[0][0] == '/' ? execv : execvp)(arguments[0], arguments);
}

}  // namespace

Process::Process(Options options)
    : is_sandbox_(options.is_sandbox),
      in_memory_(options.in_memory),
      input_(open(options.input.c_str(), reading_flags)) {
  const std::array<timespec, 2> never_read = {{{0, 0}, {0, UTIME_OMIT}}};
  if (options.input != "/dev/null") futimens(input_, never_read.data());
  Strings environment = environment_for(options);
  std::vector<char*> settings = pointers_to(environment);
  std::vector<char*> arguments = pointers_to(options.command);

  // One at a time, or a child could hold the pipes of another open until its exec.
  static std::mutex starting;
  const std::scoped_lock lock(starting);
  std::signal(SIGCHLD, SIG_DFL);  // If it is ignored, a child's exit status is thrown away.
  const std::array pipes = {make_pipe(), make_pipe(), make_pipe()};
  const auto [failure_in, failure_out] = pipes[2];
  pid_ = fork();
  int error = pid_ < 0 ? errno : 0;
  if (pid_ == 0) {
    environ = settings.data();
    become(options, arguments.data(), input_, pipes[0][1], pipes[1][1]);
    error = errno;
    std::ignore = write(failure_out, &error, sizeof error);
    _exit(127);
  }
  for (const auto& ends : pipes) close(ends[1]);
  while (read(failure_in, &error, sizeof error) < 0 && errno == EINTR) continue;
  close(failure_in);
  for (std::size_t k = 0; k < captures_.size(); ++k) {
    captures_.at(k).descriptor = pipes.at(k)[0];
    fcntl(pipes.at(k)[0], F_SETFL, O_NONBLOCK);
  }
  if (error == 0) return;
  end();
  close(input_);
  throw std::system_error(error, std::generic_category(), "cannot run " + options.command[0]);
}

Process::~Process() {
  end();
  close(input_);
}

bool Process::has_read_input() const {
  // Opening /dev/stdin gives a position of its own, so only the time of access shows that.
  struct stat file {};
  return lseek(input_, 0, SEEK_CUR) > 0 || (fstat(input_, &file) == 0 && file.st_atime != 0);
}

std::optional<Process::Exit> Process::poll() {
  std::array streams = {pollfd{captures_[0].descriptor, POLLIN, 0},
                        pollfd{captures_[1].descriptor, POLLIN, 0}};
  ::poll(streams.data(), streams.size(), poll_milliseconds);
  for (Capture& capture : captures_) capture.collect();
  if (Clock::now() > measured_ + measuring_interval) measure();

  // Left unreaped, the child keeps its group's number from being reused before we end the group.
  siginfo_t info{};
  waitid(P_PID, static_cast<id_t>(pid_), &info, WEXITED | WNOHANG | WNOWAIT);
  if (info.si_pid == 0) return std::nullopt;
  if (info.si_code != CLD_EXITED) return Exit{false, strsignal(info.si_status)};
  const int signal = info.si_status - 128;
  if (is_sandbox_ && signal > 0 && signal < NSIG) return Exit{false, strsignal(signal)};
  return Exit{info.si_status == 0, fmt::format("exit status {}", info.si_status)};
}

void Process::measure() {
  const auto now = Clock::now();
  const Seconds interval = now - std::exchange(measured_, now);
  Usage latest =
      usage_of(pid_, in_memory_).value_or(Usage{.time = now - start_, .is_waiting = false});
  if (latest.is_waiting) waited_ += std::min(interval, longest_known_wait);
  latest.time = std::max(usage_.time, latest.time + waited_ / waiting_discount);
  usage_ = latest;
}

Process::Printed Process::finish() {
  end();
  const auto& [errors, apart] = captures_;
  return {errors.prints.text(), apart.prints.text(), errors.prints.bytes() + apart.prints.bytes()};
}

void Process::end() {
  if (const pid_t pid = std::exchange(pid_, 0); pid > 0) {
    kill(-pid, SIGKILL);
    kill(pid, SIGKILL);  // It may have left the group.
    while (waitpid(pid, nullptr, 0) < 0 && errno == EINTR) continue;
    // The pipe closes when what the sandbox ran has ended too, and can make no more files.
    pollfd errors{captures_[0].descriptor, 0, 0};
    if (is_sandbox_ && errors.fd >= 0) ::poll(&errors, 1, ending_milliseconds);
  }
  for (Capture& capture : captures_) {
    capture.collect();
    capture.close();
  }
}

void Process::Capture::collect() {
  if (descriptor < 0) return;
  thread_local std::vector<char> buffer(1 << 20);  // One read empties a pipe of any usual size.
  const ssize_t count = read(descriptor, buffer.data(), buffer.size());
  if (count == 0) close();
  if (count > 0) prints.add({buffer.data(), static_cast<std::size_t>(count)});
}

void Process::Capture::close() {
  if (descriptor >= 0) ::close(std::exchange(descriptor, -1));
}

}  // namespace chessboard::run
