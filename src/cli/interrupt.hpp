#pragma once

#include <atomic>
#include <csignal>
#include <map>

namespace chessboard::cli {

/// Unwinds to main, which then dies of the signal.
struct Interrupted {
  int signal = 0;
};

inline std::atomic<int> deferred_signal = 0;

inline void throw_if_interrupted() {
  if (deferred_signal != 0) throw Interrupted{deferred_signal};
}

/// While one lives, Ctrl-C and its kin wait for `throw_if_interrupted`, so that destructors can
/// remove temporary files and end child processes.
class DeferInterrupts {
 public:
  DeferInterrupts() {
    struct sigaction action {};
    action.sa_handler = [](int signal) { deferred_signal = signal; };
    for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT}) {
      sigaction(signal, nullptr, &previous_[signal]);
      // What nohup ignores stays ignored.
      if (previous_[signal].sa_handler != SIG_IGN) sigaction(signal, &action, nullptr);
    }
  }
  ~DeferInterrupts() {
    for (const auto& [signal, action] : previous_) sigaction(signal, &action, nullptr);
  }
  DeferInterrupts(const DeferInterrupts&) = delete;
  DeferInterrupts& operator=(const DeferInterrupts&) = delete;

 private:
  std::map<int, struct sigaction> previous_;
};

}  // namespace chessboard::cli
