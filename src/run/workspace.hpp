#pragma once

#include <fcntl.h>

#include <cstdint>
#include <filesystem>
#include <string_view>

namespace chessboard::run {

/// How to open a file that a solution may have replaced with a link or a named pipe.
inline constexpr int reading_flags = O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC;

/// A private temporary folder, removed with all that it holds.
class Workspace {
 public:
  Workspace();
  explicit Workspace(const std::string& parent);
  ~Workspace();
  Workspace(const Workspace&) = delete;
  Workspace& operator=(const Workspace&) = delete;

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }

  [[nodiscard]] bool forbids_running() const;
  [[nodiscard]] std::uintmax_t free_bytes() const;

  /// Removes all that it holds, but for the entry `kept`.
  void clear_but(std::string_view kept) const;

  // NOLINTNEXTLINE(modernize-use-nodiscard): most callers have no use for the path.
  std::filesystem::path write(std::string_view name, std::string_view text) const;

 private:
  std::filesystem::path path_;
};

}  // namespace chessboard::run
