#include "cli/output_file.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <cerrno>
#include <memory>
#include <optional>
#include <random>
#include <system_error>

#include "cli/console.hpp"
#include "format/prose.hpp"

namespace chessboard::cli {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void fail(const fs::path& name, int error = errno) {
  throw_if_interrupted();
  throw std::system_error(error, std::generic_category(), "cannot write " + name.string());
}

/// Fills and closes a file that may have failed to open. Errors call it `name`.
void fill(std::FILE* opened, const fs::path& name, const Content& content, bool is_draft) {
  if (opened == nullptr) fail(name);
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(opened, std::fclose);
  content([&](std::string_view bytes) {
    throw_if_interrupted();
    if (std::fwrite(bytes.data(), 1, bytes.size(), opened) != bytes.size()) fail(name);
  });
  // Without the sync, a crash could keep the rename but lose the bytes, and so both versions.
  if (is_draft && (std::fflush(opened) != 0 || fsync(fileno(opened)) != 0)) fail(name);
  throw_if_interrupted();
  if (std::fclose(file.release()) != 0) fail(name);
}

void fill_draft(const fs::path& draft, const fs::path& name, std::string_view bytes) {
  fill(
      std::fopen(draft.c_str(), "wbx"), name, [&](const auto& write) { write(bytes); }, true);
}

/// The number of the open file that `path` names, as /dev/fd/1 names standard output.
std::optional<int> descriptor_at(const fs::path& path) {
  const auto number = format::number_in<int>(path.filename().string());
  std::error_code absent;
  return number && fs::equivalent(path.parent_path(), "/dev/fd", absent) ? number : std::nullopt;
}

/// Where symbolic links lead from `name`: to a descriptor, a file, or a name not yet in use.
fs::path follow_links(const fs::path& name) {
  constexpr int max_links = 40;
  fs::path path = name;
  std::error_code absent;
  for (int links = 0; fs::is_symlink(path, absent) && !descriptor_at(path); ++links) {
    if (links == max_links) fail(name, ELOOP);
    path = path.parent_path() / fs::read_symlink(path);
  }
  return path;
}

/// Renames `from`, unless `to` is taken by more than an empty folder. Sets errno if it fails.
bool rename_to_new(const fs::path& from, const fs::path& to) {
  std::error_code ignored;
  if (fs::is_directory(from, ignored)) return std::rename(from.c_str(), to.c_str()) == 0;
  // A file would replace another, so first claim the name: "x" tests and creates in one step.
  std::FILE* const claim = std::fopen(to.c_str(), "wbx");
  if (claim == nullptr) return false;
  std::fclose(claim);
  if (std::rename(from.c_str(), to.c_str()) == 0) return true;
  const int error = errno;
  fs::remove(to, ignored);
  errno = error;
  return false;
}

[[noreturn]] void refuse_existing(const fs::path& name) {
  throw std::runtime_error(name.string() + " already exists; remove it, or choose another name");
}

/// "problem" for "problem/" and "problem/.", which a folder cannot be renamed to.
fs::path without_trailing_dot(fs::path path) {
  while (path.has_relative_path() && path.has_parent_path() &&
         (!path.has_filename() || path.filename() == ".")) {
    path = path.parent_path();
  }
  return path.empty() ? "." : path;
}

}  // namespace

bool is_taken(const fs::path& name) {
  std::error_code absent;
  return fs::exists(fs::symlink_status(name, absent));
}

Draft::Draft(const fs::path& target)
    : path(target.parent_path() / fmt::format(".chessboard-{:08x}", std::random_device()())) {}

Draft::~Draft() {
  std::error_code ignored;
  fs::remove_all(path, ignored);
}

void write_file(const std::string& name, const Content& content) {
  if (name == "-") return content(print);
  const fs::path target = follow_links(name);
  // Opening a descriptor again by name would forget its position, and that ">>" asked to append.
  if (const auto number = descriptor_at(target))
    return fill(fdopen(dup(*number), "wb"), name, content, false);
  std::error_code absent;
  const fs::file_status old = fs::status(name, absent);
  if (fs::exists(old) && !fs::is_regular_file(old))
    return fill(std::fopen(name.c_str(), "wb"), name, content, false);
  if (fs::exists(old) && access(name.c_str(), W_OK) != 0) fail(name);

  const DeferInterrupts defer;
  const Draft draft(target);
  std::FILE* const file = std::fopen(draft.path.c_str(), "wbx");
  if (file != nullptr && fs::exists(old)) fs::permissions(draft.path, old.permissions(), absent);
  fill(file, name, content, true);
  if (std::rename(draft.path.c_str(), target.c_str()) != 0) fail(name);
}

void write_new_file(const std::string& name, std::string_view bytes) {
  if (is_taken(name)) refuse_existing(name);
  const DeferInterrupts defer;
  const Draft draft(name);
  fill_draft(draft.path, name, bytes);
  if (!rename_to_new(draft.path, name)) fail(name);
}

void replace_files(const fs::path& folder,
                   const std::map<std::string, std::string>& texts_by_path) {
  const DeferInterrupts defer;
  std::map<fs::path, Draft> drafts;
  for (const auto& [relative, text] : texts_by_path) {
    const fs::path name = folder / relative;
    fs::create_directories(name.parent_path());
    fill_draft(drafts.try_emplace(name, name).first->second.path, name, text);
  }
  for (const auto& [name, draft] : drafts) {
    if (std::rename(draft.path.c_str(), name.c_str()) != 0) fail(name);
  }
}

OutputFolder::OutputFolder(const fs::path& target)
    : target_(without_trailing_dot(follow_links(without_trailing_dot(target)))),
      is_new_(!is_taken(target_)) {}

fs::path OutputFolder::entry_of(const fs::path& relative) const {
  return target_ / *relative.begin();
}

void OutputFolder::require_empty() const {
  if (!is_new_ && !(fs::is_directory(target_) && fs::is_empty(target_))) refuse_existing(target_);
}

void OutputFolder::write(const std::map<std::string, std::string>& texts_by_path) {
  for (const auto& [relative, text] : texts_by_path) {
    const fs::path entry = is_new_ ? target_ : entry_of(relative);
    const fs::path name = follow_links(entry);
    std::error_code error;
    if (is_taken(name) && !fs::is_empty(name, error)) refuse_existing(name);
    fs::path path = drafts_.try_emplace(name, name).first->second.path;
    if (entry != target_ / relative) path /= (target_ / relative).lexically_relative(entry);
    fs::create_directories(fs::absolute(path).parent_path(), error);
    if (error) fail(target_, error.value());
    fill_draft(path, target_ / relative, text);
  }
}

void OutputFolder::commit() {
  for (auto next = drafts_.begin(); next != drafts_.end(); ++next) {
    if (rename_to_new(next->second.path, next->first)) continue;
    const int error = errno;
    for (auto done = drafts_.begin(); done != next; ++done) {
      std::rename(done->first.c_str(), done->second.path.c_str());
    }
    fail(target_, error);
  }
}

}  // namespace chessboard::cli
