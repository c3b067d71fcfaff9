#include "run/cache.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <cstdlib>
#include <map>
#include <mutex>
#include <system_error>

namespace chessboard::run {
namespace {

namespace fs = std::filesystem;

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

}  // namespace

fs::path cached(const std::string& name, const std::function<std::string()>& recipe,
                const std::function<void(const Workspace&)>& make) {
  static std::mutex mutex;
  static std::map<std::string, fs::path> known;
  const std::scoped_lock lock(mutex);
  if (known.contains(name)) return known.at(name);
  // Each user has their own, even where sudo has kept HOME.
  const fs::path folder = cache_folder() / fmt::format("{}-{}-{:x}", name, geteuid(),
                                                       std::hash<std::string>()(recipe()));
  if (!fs::exists(folder)) {
    const Workspace draft(folder.parent_path());
    make(draft);
    std::error_code error;
    fs::rename(draft.path(), folder, error);  // Another run may have been faster.
    if (!fs::exists(folder)) throw std::system_error(error, "cannot make " + folder.string());
  }
  return known[name] = folder;
}

}  // namespace chessboard::run
