// Running other people's code under bubblewrap. docs/sandbox.md says what that protects.
#pragma once

#include <filesystem>
#include <stdexcept>
#include <vector>

#include "run/process.hpp"
#include "run/toolchain.hpp"

namespace chessboard::run {

/// A process sees the system, its toolchain and its own temporary folder, and also:
struct Sandbox {
  std::vector<std::filesystem::path> shown{};   ///< The student's files, to read.
  std::vector<std::filesystem::path> hidden{};  ///< Not these, even if they lie in the system.
};

/// For a file that is judged alone: its folder or, if that holds much else, only the code that
/// its `words` name.
Sandbox sandbox_for(const std::filesystem::path& file, const Words& words);

/// The same process, with no network and none of our environment.
/// Throws std::system_error, as Process would, if the language's program is not there.
Process::Options in_sandbox(Process::Options options, const Sandbox& sandbox,
                            const Language& language, const Tick& tick);

struct NoSandbox : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// Throws NoSandbox, with the reason, if this machine cannot make one.
void require_sandbox();

}  // namespace chessboard::run
