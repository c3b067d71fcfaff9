#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <vector>

#include "judge/batch.hpp"

namespace chessboard::run {

using judge::Seconds;

inline constexpr std::size_t file_limit_mib = 64;
/// Processes and threads. A runtime may start a few for each core.
inline constexpr std::size_t most_threads = 256;

struct Usage {
  /// Processor time, which leaves out the time in the queue of a busy machine.
  Seconds time{};
  /// Resident memory. A cap on address space would stop Java, node, Go and the sanitizers.
  std::size_t bytes = 0;
  std::size_t file_bytes = 0;  ///< In a sandbox's temporary folders.
  std::size_t threads = 0;     ///< Counting stops past `most_threads`.
  bool is_waiting = true;      ///< No thread runs, or is in the queue for a processor.
};

/// What a process and its descendants use. Only Linux tells. If it is a sandbox, `folders` are
/// those that it keeps in memory.
std::optional<Usage> usage_of(int pid, const std::vector<std::filesystem::path>& folders);

}  // namespace chessboard::run
