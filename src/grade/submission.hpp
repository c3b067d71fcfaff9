#pragma once

#include <filesystem>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "grade/archive.hpp"
#include "run/workspace.hpp"

namespace chessboard::grade {

/// One student's files, unpacked into a temporary folder.
class Submission {
 public:
  /// Throws std::system_error if the machine fails.
  explicit Submission(const std::vector<Entry>& entries) { add(entries, {}, 0); }

  /// Those of a folder. Throws std::runtime_error.
  static std::vector<Entry> entries_in(const std::filesystem::path& folder);

  [[nodiscard]] std::filesystem::path folder() const { return workspace_.path() / "files"; }

  struct File {
    std::string name;       ///< As it was handed in.
    std::string own_name;   ///< Its path within the archive that holds it, or else `name`.
    bool is_code = false;   ///< In a language of ours, or a program.
    bool is_blank = false;  ///< It has nothing but comments.
    /// Files that are the same have one hash: of the parsed code, or else of the bytes.
    std::size_t hash = 0;
    bool may_define = false;  ///< It holds the function's name, and no parser can read it.
  };
  struct Fault {
    std::string name;
    std::string reason;
  };

  std::map<std::filesystem::path, File> files;  ///< By its place in the folder.
  std::set<std::string> listing;  ///< All that was handed in, whether or not it was unpacked.
  std::vector<Fault> faults;      ///< Each file that is damaged, or past a limit.

 private:
  void add(std::vector<Entry> entries, const std::filesystem::path& into, int depth);
  void unpack(const Entry& entry, const std::filesystem::path& name, int depth);
  [[nodiscard]] std::filesystem::path free_place(const std::filesystem::path& name) const;
  void write(const std::filesystem::path& name, const std::string& own_name, std::string content);

  run::Workspace workspace_;
  std::size_t count_ = 0;
  std::uint64_t bytes_ = 0;
};

}  // namespace chessboard::grade
