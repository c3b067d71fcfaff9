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
  explicit Submission(const std::vector<Entry>& entries);

  [[nodiscard]] std::filesystem::path folder() const { return workspace_.path() / "files"; }
  /// By its place in the folder, each file's name as it was handed in.
  [[nodiscard]] const std::map<std::filesystem::path, std::string>& files() const { return files_; }
  /// All that was handed in, whether or not it was unpacked.
  [[nodiscard]] const std::set<std::string>& listing() const { return listing_; }
  /// For each file that is damaged or past a limit, "name: reason". The others are unpacked.
  [[nodiscard]] const std::vector<std::string>& faults() const { return faults_; }

 private:
  void add(std::vector<Entry> entries, const std::filesystem::path& into, int depth);
  void unpack(const Entry& entry, const std::filesystem::path& name, int depth);
  [[nodiscard]] std::filesystem::path free_place(const std::filesystem::path& name) const;
  void write(const std::filesystem::path& name, std::string content);

  run::Workspace workspace_;
  std::map<std::filesystem::path, std::string> files_;
  std::set<std::string> listing_;
  std::vector<std::string> faults_;
  std::size_t count_ = 0;
  std::uint64_t bytes_ = 0;
};

}  // namespace chessboard::grade
