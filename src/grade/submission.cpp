#include "grade/submission.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>
#include <system_error>
#include <tuple>

#include "format/prose.hpp"
#include "languages/source.hpp"
#include "languages/syntax.hpp"
#include "run/solution.hpp"

namespace chessboard::grade {

namespace fs = std::filesystem;

constexpr std::size_t most_files = 2000;
constexpr std::uint64_t most_mib = 128;
constexpr int most_nested_archives = 3;

std::vector<Entry> Submission::entries_in(const fs::path& folder) {
  Listing found = read_listing(folder, {is_made_by_tools, most_files, most_mib});
  if (!found.fault.empty()) throw std::runtime_error(found.fault);
  return std::move(found.entries);
}

// NOLINTNEXTLINE(misc-no-recursion): an archive may hold archives.
void Submission::add(std::vector<Entry> entries, const fs::path& into, int depth) {
  // Plain code comes first, so that it keeps its name and is in before a limit is reached.
  std::ranges::stable_sort(entries, {}, [](const Entry& entry) {
    return std::tuple(languages::language_of(entry.name) == nullptr, !may_hold_code(entry.name),
                      entry.size);
  });
  for (const Entry& entry : entries) {
    if (entry.type == Entry::Type::folder) continue;
    const std::string name = into / entry.name;
    if (++count_ > most_files) {
      if (count_ > most_files + 1) return;
      return faults.push_back({name, fmt::format("with it, there are over {} files", most_files)});
    }
    if (entry.type != Entry::Type::file) {
      const bool is_link = entry.type == Entry::Type::link;
      listing.insert(name + (is_link ? " (a link, which is not followed)" : " (left out)"));
      continue;
    }
    listing.insert(name);
    if (is_too_large(entry) && !may_hold_code(name)) continue;
    try {
      unpack(entry, name, depth);
    } catch (const std::system_error& error) {
      const std::error_code code = error.code();
      if (code != std::errc::filename_too_long && code != std::errc::not_a_directory) throw;
      faults.push_back({name, code.message()});
    } catch (const std::runtime_error& error) {
      faults.push_back({name, error.what()});
    }
  }
}

// NOLINTNEXTLINE(misc-no-recursion)
void Submission::unpack(const Entry& entry, const fs::path& name, int depth) {
  if (entry.size > (most_mib << 20) - bytes_) {
    throw std::runtime_error(fmt::format("with it, the files have over {} MiB", most_mib));
  }
  std::string content = content_of(entry);
  bytes_ += entry.size;
  if (!is_archive(name)) return write(name, entry.name, std::move(content));
  if (depth == most_nested_archives) {
    throw std::runtime_error(fmt::format("it is inside {} other archives", depth));
  }
  Listing inner =
      read_listing(workspace_.write("archive", content), {is_made_by_tools, most_files, most_mib});
  add(std::move(inner.entries), free_place(name), depth + 1);
  if (!inner.fault.empty()) throw std::runtime_error(inner.fault);
}

/// Of two files with one name, the second is "name (2)".
fs::path Submission::free_place(const fs::path& name) const {
  fs::path place = name;
  for (int copy = 2; fs::exists(folder() / place); ++copy) {
    place.replace_filename(
        fmt::format("{} ({}){}", name.stem().string(), copy, name.extension().string()));
  }
  return place;
}

void Submission::write(const fs::path& name, const std::string& own_name, std::string content) {
  const languages::Language* const language = languages::language_of(name);
  // Other files import it by such a name.
  fs::path place = name;
  const std::string extension = languages::extension_of(name);
  if (extension == ".txt" && language != nullptr) place.replace_extension();
  if (extension == ".ipynb") {
    place.replace_extension(".py");
    content = languages::code_of_notebook(content);
  }
  place = free_place(place);
  // An archive may have lost the run bit. Only a script or a compiled program will be run.
  fs::permissions(workspace_.write(("files" / place).string(), content), fs::perms::owner_all);

  File& file =
      files[place] = {name, own_name, language != nullptr || run::is_program(folder() / place)};
  languages::Shape shape{std::hash<std::string>()(content), true};
  if (language != nullptr && content.size() <= run::max_code_bytes) {
    shape = languages::shape_of(languages::plain_code(content), *language);
    file.is_blank = shape.hash == languages::shape_of("", *language).hash;
  }
  file.hash = shape.hash;
  file.may_define =
      shape.has_error && std::ranges::any_of(languages::all_languages(), [&](const auto& any) {
        return format::mentions(content, {any.function});
      });
}

}  // namespace chessboard::grade
