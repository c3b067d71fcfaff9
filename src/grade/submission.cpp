#include "grade/submission.hpp"

#include <fmt/format.h>

#include <stdexcept>

#include "format/prose.hpp"
#include "grade/notebook.hpp"
#include "run/solution.hpp"

namespace chessboard::grade {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_files = 2000;
constexpr std::uint64_t most_mib = 128;
constexpr int most_nested_zips = 3;
/// A larger file, such as a video, is no part of a solution.
constexpr std::uint64_t largest_file_mib = 16;

}  // namespace

Submission::Submission(const std::vector<Entry>& entries) {
  for (const Entry& entry : entries) add(entry, {}, 0);
}

// NOLINTNEXTLINE(misc-no-recursion): a zip may hold zips.
void Submission::add(const Entry& entry, const fs::path& into, int depth) {
  if (entry.type == Entry::Type::folder) return;
  const fs::path name = into / entry.name;
  const std::string extension = run::extension_of(name);
  if (++count_ > most_files) throw std::runtime_error(fmt::format("over {} files", most_files));
  if (entry.type == Entry::Type::other) {
    listing_.insert(name.string() + " (a link, which is not followed)");
    return;
  }
  listing_.insert(name);
  const bool is_code =
      extension == ".zip" || extension == ".ipynb" || run::language_of(name) != nullptr;
  if (entry.size > largest_file_mib << 20 && !is_code) return;
  std::vector<Entry> inner;
  try {
    if (entry.size > (most_mib << 20) - bytes_) {
      throw std::runtime_error(fmt::format("with it, the files have over {} MiB", most_mib));
    }
    bytes_ += entry.size;
    if (extension != ".zip") return write(name, content_of(entry));
    if (depth == most_nested_zips) {
      throw std::runtime_error(fmt::format("it is inside {} other zips", depth));
    }
    inner =
        entries_of(workspace_.write(fmt::format("{}.zip", count_), content_of(entry)), most_files);
  } catch (const std::runtime_error& error) {
    throw std::runtime_error(fmt::format("{}: {}", name.string(), error.what()));
  }
  for (const Entry& each : inner) add(each, name, depth + 1);
}

void Submission::write(const fs::path& name, std::string content) {
  fs::path place = name;
  const std::string extension = run::extension_of(name);
  if (extension == ".txt" && run::language_of(name.stem()) != nullptr) place.replace_extension();
  if (extension == ".ipynb") {
    place.replace_extension(".py");
    content = code_of_notebook(content);
  }
  // A converted file must not take the place of another.
  if (place != name && files_.contains(place)) place = name.string() + place.extension().string();
  if (const auto taken = files_.find(place); taken != files_.end() && taken->second != name) {
    const fs::path other = taken->second + place.extension().string();
    fs::rename(folder() / place, folder() / other);
    files_[other] = taken->second;
  }
  // A zip may have lost the run bit. Only a script or a compiled program will be run.
  fs::permissions(workspace_.write(("files" / place).string(), content), fs::perms::owner_all);
  files_[place] = name;
}

}  // namespace chessboard::grade
