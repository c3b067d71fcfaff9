#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <string_view>

#include "cli/interrupt.hpp"
#include "format/board_writer.hpp"

namespace chessboard::cli {

/// Whether anything has this name, even a link that leads nowhere.
bool is_taken(const std::filesystem::path& name);

using Content = std::function<void(const format::Write&)>;

/// The file appears whole, or not at all. "-" is standard output.
void write_file(const std::string& name, const Content& content);
/// Likewise, but it throws if the name is taken.
void write_new_file(const std::string& name, std::string_view bytes);

/// Each file of the folder is replaced, but only once all the new ones are whole.
void replace_files(const std::filesystem::path& folder,
                   const std::map<std::string, std::string>& texts_by_path);

/// An unused name beside a target, from which a rename is atomic. What is left there is removed.
struct Draft {
  explicit Draft(const std::filesystem::path& target);
  ~Draft();
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;

  std::filesystem::path path;
};

/// Files that all appear in a folder, on `commit`, or none do. They replace nothing but empty
/// folders. A new folder appears in one step, and an existing one gains an entry at a time.
class OutputFolder {
 public:
  explicit OutputFolder(const std::filesystem::path& target);

  /// The folder's own entry that is, or holds, the file `relative`.
  [[nodiscard]] std::filesystem::path entry_of(const std::filesystem::path& relative) const;

  /// Throws if the folder already holds anything.
  void require_empty() const;

  void write(const std::map<std::string, std::string>& texts_by_path);
  void commit();

 private:
  DeferInterrupts defer_;
  std::filesystem::path target_;
  bool is_new_;
  std::map<std::filesystem::path, Draft> drafts_;  // By the name each will take.
};

}  // namespace chessboard::cli
