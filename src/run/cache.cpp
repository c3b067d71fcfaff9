#include "run/cache.hpp"

#include <fmt/format.h>
#include <sys/file.h>
#include <unistd.h>

#include <cstdlib>
#include <fstream>
#include <map>
#include <mutex>
#include <system_error>
#include <vector>

namespace chessboard::run {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view fingerprint_file = "fingerprint";

/// For a user who can keep no files, it lasts only for this run.
fs::path cache_folder() {
  for (const auto& [variable, rest] :
       {std::pair{"XDG_CACHE_HOME", "chessboard"}, {"HOME", ".cache/chessboard"}}) {
    const char* const setting = std::getenv(variable);
    if (setting == nullptr || *setting != '/') continue;
    const fs::path folder = fs::path(setting) / rest;
    std::error_code refused;
    fs::create_directories(folder, refused);
    if (access(folder.c_str(), W_OK) == 0) return fs::canonical(folder);
  }
  static const Workspace temporary;
  return temporary.path();
}

/// It changes with any name or byte in the folder, but for the file that holds it.
std::string fingerprint_of(const fs::path& folder) {
  const std::hash<std::string_view> hash;
  std::vector<char> block(std::size_t{1} << 18);
  std::size_t sum = 0;
  std::error_code unlisted;
  for (fs::recursive_directory_iterator at(folder, unlisted), end; at != end;
       at.increment(unlisted)) {
    if (at->path() == folder / fingerprint_file) continue;
    std::size_t own = hash(at->path().lexically_relative(folder).native());
    std::ifstream file(at->path(), std::ios::binary);
    while (const std::streamsize count = file.read(block.data(), std::ssize(block)).gcount()) {
      own = 31 * own + hash({block.data(), static_cast<std::size_t>(count)});
    }
    sum += own;
  }
  return std::to_string(sum);
}

bool is_sound(const fs::path& folder) {
  std::string noted;
  std::ifstream(folder / fingerprint_file) >> noted;
  return !noted.empty() && noted == fingerprint_of(folder);
}

/// Gives the open folder, or -1 if another run has a lock in the way. Closing it ends the lock.
int lock(const fs::path& folder, int kind) {
  const int descriptor = open(folder.c_str(), reading_flags);
  if (descriptor < 0 || flock(descriptor, kind | LOCK_NB) == 0) return descriptor;
  close(descriptor);
  return -1;
}

/// Those for another compiler or driver, unless a run is using them.
void remove_others(const fs::path& kept, const std::string& prefix) {
  std::error_code ignored;
  for (const fs::path& other : fs::directory_iterator(kept.parent_path(), ignored)) {
    if (other == kept || !other.filename().string().starts_with(prefix)) continue;
    if (const int held = lock(other, LOCK_EX); held >= 0) {
      fs::remove_all(other, ignored);
      close(held);
    }
  }
}

}  // namespace

fs::path cached(const std::string& name, const std::function<std::string()>& recipe,
                const std::function<void(const Workspace&)>& make) {
  static std::mutex mutex;
  static std::map<std::string, fs::path> known;
  const std::scoped_lock one_at_a_time(mutex);
  if (known.contains(name)) return known.at(name);
  // Each user has their own, even where sudo has kept HOME.
  const std::string prefix = fmt::format("{}-{}-", name, geteuid());
  const fs::path folder =
      cache_folder() / fmt::format("{}{:x}", prefix, std::hash<std::string>()(recipe()));
  lock(folder, LOCK_SH);  // Until we exit.
  if (!is_sound(folder)) {
    const Workspace draft(folder.parent_path());
    make(draft);
    draft.write(fingerprint_file, fingerprint_of(draft.path()));
    // Another run may have been faster, and may be using what it made.
    std::error_code error;
    if (!is_sound(folder)) fs::remove_all(folder, error);
    fs::rename(draft.path(), folder, error);
    if (error && !is_sound(folder))
      throw std::system_error(error, "cannot make " + folder.string());
    lock(folder, LOCK_SH);
    remove_others(folder, prefix);
  }
  return known[name] = folder;
}

}  // namespace chessboard::run
