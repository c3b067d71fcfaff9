#include "cli/output_file.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <cerrno>
#include <charconv>
#include <optional>
#include <random>
#include <system_error>
#include <utility>

namespace chessboard::cli {
namespace {

namespace fs = std::filesystem;

/// An unused name beside `target`, from which a rename is atomic.
fs::path draft_for(const fs::path& target) {
  return target.parent_path() / fmt::format(".chessboard-{:08x}", std::random_device()());
}

/// The number of the open file that `path` names, as /dev/fd/1 names standard output.
std::optional<int> descriptor_at(const fs::path& path) {
  const std::string name = path.filename();
  const char* const end = name.data() + name.size();
  int number = 0;
  std::error_code absent;
  if (name.empty() || std::from_chars(name.data(), end, number).ptr != end ||
      !fs::equivalent(path.parent_path(), "/dev/fd", absent)) {
    return std::nullopt;
  }
  return number;
}

/// Where symbolic links lead from `name`: to a descriptor, a file, or a name not yet in use.
fs::path follow_links(const fs::path& name) {
  constexpr int max_links = 40;
  fs::path path = name;
  std::error_code absent;
  for (int links = 0; fs::is_symlink(path, absent) && !descriptor_at(path); ++links) {
    if (links == max_links) {
      throw std::system_error(ELOOP, std::generic_category(), "cannot write " + name.string());
    }
    path = path.parent_path() / fs::read_symlink(path);
  }
  return path;
}

}  // namespace

OutputFile::OutputFile(std::string name) : name_(std::move(name)), target_(follow_links(name_)) {
  std::error_code absent;
  const fs::file_status status = fs::status(name_, absent);
  if (const auto descriptor = descriptor_at(target_)) {
    // Opening it again by name would forget its position, and that ">>" asked to append.
    file_ = fdopen(dup(*descriptor), "wb");
  } else if (fs::exists(status) && !fs::is_regular_file(status)) {
    file_ = std::fopen(name_.c_str(), "wb");
  } else if (!fs::exists(status) || access(name_.c_str(), W_OK) == 0) {
    draft_ = draft_for(target_);
    file_ = std::fopen(draft_.c_str(), "wbx");
    if (file_ != nullptr && fs::exists(status))
      fs::permissions(draft_, status.permissions(), absent);
  }
  if (file_ == nullptr) fail();
}

OutputFile::~OutputFile() {
  if (file_ != nullptr) std::fclose(file_);
  if (!draft_.empty()) std::remove(draft_.c_str());
}

void OutputFile::write(std::string_view bytes) {
  throw_if_interrupted();
  if (std::fwrite(bytes.data(), 1, bytes.size(), file_) != bytes.size()) fail();
}

void OutputFile::commit() {
  // Without the sync, a crash could keep the rename but lose the bytes, and so both versions.
  if (!draft_.empty() && (std::fflush(file_) != 0 || fsync(fileno(file_)) != 0)) fail();
  throw_if_interrupted();
  if (std::fclose(std::exchange(file_, nullptr)) != 0) fail();
  if (!draft_.empty() && std::rename(draft_.c_str(), target_.c_str()) != 0) fail();
  draft_.clear();
}

void OutputFile::fail() const {
  const int error = errno;
  throw_if_interrupted();
  throw std::system_error(error, std::generic_category(), "cannot write " + name_);
}

OutputFolder::OutputFolder(const fs::path& target)
    : target_(follow_links(target)), draft_(draft_for(target_)) {
  std::error_code absent;
  if (fs::exists(target_, absent) && !fs::is_empty(target_, absent)) {
    throw std::runtime_error(target_.string() +
                             " already exists; remove it, or choose another folder");
  }
}

OutputFolder::~OutputFolder() {
  std::error_code ignored;
  fs::remove_all(draft_, ignored);
}

void OutputFolder::write(const fs::path& relative, std::string_view bytes) {
  std::error_code error;
  fs::create_directories((draft_ / relative).parent_path(), error);
  require(error);
  OutputFile file(draft_ / relative);
  file.write(bytes);
  file.commit();
}

void OutputFolder::commit() {
  std::error_code error;
  fs::rename(draft_, target_, error);
  require(error);
}

void OutputFolder::require(const std::error_code& error) const {
  if (error) throw std::system_error(error, "cannot write " + target_.string());
}

}  // namespace chessboard::cli
