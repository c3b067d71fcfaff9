#include "run/workspace.hpp"

#include <sys/statvfs.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <system_error>

namespace chessboard::run {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void fail(const std::string& what) {
  throw std::system_error(errno, std::generic_category(), what);
}

bool lets_programs_run([[maybe_unused]] const char* folder) {
#ifdef __linux__
  struct statvfs mount {};
  if (statvfs(folder, &mount) == 0) return (mount.f_flag & ST_NOEXEC) == 0;
#endif
  return true;
}

/// The user's folder for temporary files, unless only another lets a compiled solution run.
std::string temporary_folder() {
  const char* const setting = std::getenv("TMPDIR");
  const char* const chosen = setting != nullptr && *setting != '\0' ? setting : "/tmp";
  if (lets_programs_run(chosen)) return chosen;
  for (const char* other : {"/tmp", "/var/tmp"}) {
    if (lets_programs_run(other) && access(other, W_OK) == 0) return other;
  }
  return chosen;
}

}  // namespace

Workspace::Workspace() : Workspace(temporary_folder()) {}

Workspace::Workspace(const std::string& parent) {
  std::string pattern = parent + "/chessboard-XXXXXX";
  if (mkdtemp(pattern.data()) == nullptr) {
    fail("set TMPDIR to a folder for temporary files; cannot use " + parent);
  }
  path_ = fs::canonical(pattern);  // That is how compilers will spell it in their messages.
}

Workspace::~Workspace() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

bool Workspace::forbids_running() const { return !lets_programs_run(path_.c_str()); }

// On a full disk, libc++'s fs::space gives the largest number, and not 0.
std::uintmax_t Workspace::free_bytes() const {
  struct statvfs mount {};
  if (statvfs(path_.c_str(), &mount) != 0) fail("cannot use " + path_.string());
  return std::uintmax_t{mount.f_bavail} * mount.f_frsize;
}

void Workspace::clear_but(std::string_view kept) const {
  for (const fs::path& entry : fs::directory_iterator(path_)) {
    if (entry.filename() != kept) fs::remove_all(entry);
  }
}

fs::path Workspace::write(std::string_view name, std::string_view text) const {
  // A new file each time, so that we never write through a link that a solution has left.
  fs::path path = path_;
  for (const fs::path& part : fs::path(name)) {
    path /= part;
    if (fs::is_symlink(path)) fs::remove(path);
  }
  fs::remove_all(path);
  fs::create_directories(path.parent_path());
  std::FILE* const file = std::fopen(path.c_str(), "wbxe");
  if (file == nullptr) fail("cannot write " + path.string());
  const bool is_whole = std::fwrite(text.data(), 1, text.size(), file) == text.size();
  if (std::fclose(file) != 0 || !is_whole) fail("cannot write " + path.string());
  return path;
}

}  // namespace chessboard::run
