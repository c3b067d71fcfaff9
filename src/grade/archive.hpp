// An archive or a folder, as one flat list of entries.
#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <map>
#include <memory>
#include <string>
#include <vector>

namespace chessboard::grade {

struct Entry {
  enum class Type { file, folder, link, clutter };

  std::filesystem::path name;  ///< It is relative, and has no "..".
  Type type = Type::file;
  std::uint64_t size = 0;
  std::string fault{};            ///< Why it cannot be read, if that is known.
  std::filesystem::path file{};   ///< Where its content is, if that is not in `spool`.
  std::shared_ptr<FILE> spool{};  ///< The contents of a whole archive, end to end.
  std::uint64_t place_in_spool = 0;
};

struct Reading {
  /// Such a file or folder gets one entry, and nothing in it is read.
  bool (*is_clutter)(const std::filesystem::path& name) = nullptr;
  std::size_t most_entries = 0;
  std::uint64_t most_mib = 0;
};

struct Listing {
  std::vector<Entry> entries;
  std::string fault;  ///< Why the list ends early, if it does.
};

/// Links are not followed. Throws std::system_error if the machine fails.
Listing read_listing(const std::filesystem::path& archive, const Reading& reading);

/// Throws std::runtime_error.
std::string content_of(const Entry& entry);

using Files = std::map<std::string, std::string>;  ///< Each one's bytes, by its path.

std::string zipped(const Files& files);

bool is_archive(const std::filesystem::path& name);

/// Code, a notebook or an archive.
bool may_hold_code(const std::filesystem::path& name);

/// Whether it is what tools put beside a student's work, such as .git and a venv.
bool is_made_by_tools(const std::filesystem::path& name);

/// Whether it is too large to be a part of a solution, as a video is.
bool is_too_large(const Entry& entry);

}  // namespace chessboard::grade
