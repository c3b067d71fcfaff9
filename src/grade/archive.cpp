#include "grade/archive.hpp"

#include <archive.h>
#include <archive_entry.h>
#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <clocale>
#include <cstdlib>
#include <fstream>
#include <stdexcept>
#include <system_error>

#ifdef __APPLE__
#include <xlocale.h>
#endif

#include "languages/language.hpp"
#include "run/workspace.hpp"

namespace chessboard::grade {
namespace {

namespace fs = std::filesystem;

/// Skipping a file in a tar.gz takes time too, so what is skipped has a limit: this many times
/// that of what is kept.
constexpr std::uint64_t skipping_allowance = 8;

/// An archive holds other files, and a notebook holds its pictures.
std::uint64_t largest_mib(const fs::path& name) {
  return is_archive(name) || languages::extension_of(name) == ".ipynb" ? 128 : 16;
}

void require_spool(bool is_sound) {
  if (is_sound) return;
  throw std::system_error(errno, std::generic_category(), "cannot use a temporary file");
}

/// The file outlives its folder, so no solution can find it and no crash leaves it behind.
std::shared_ptr<FILE> new_spool() {
  const run::Workspace workspace;
  FILE* const file = std::fopen((workspace.path() / "spool").c_str(), "w+be");
  require_spool(file != nullptr);
  return {file, std::fclose};
}

std::string damage_in(archive* reader) {
  const char* const text = archive_error_string(reader);
  std::string detail = text != nullptr ? text : "no reason is given";
  std::erase(detail, '\n');
  return fmt::format("it is damaged, or in a form that cannot be read ({})", detail);
}

/// An entry inside clutter becomes the clutter itself.
Entry entry_from(archive_entry* header, const Reading& reading) {
  std::string name = archive_entry_pathname(header);
  std::ranges::replace(name, '\\', '/');
  Entry entry{.name = {}, .size = static_cast<std::uint64_t>(archive_entry_size(header))};
  if (archive_entry_filetype(header) != AE_IFREG || archive_entry_hardlink(header) != nullptr) {
    entry.type = Entry::Type::link;
  }
  if (archive_entry_filetype(header) == AE_IFDIR || name.ends_with('/')) {
    entry.type = Entry::Type::folder;
  }
  for (const fs::path& part : fs::path(name).relative_path()) {
    if (part.empty() || part == "." || part == "..") continue;
    entry.name /= part;
    if (reading.is_clutter(entry.name)) return {entry.name, Entry::Type::clutter};
  }
  if (entry.name.empty() && entry.type != Entry::Type::folder) entry.name = "file";
  return entry;
}

/// The stated size may be false or missing, so the bytes are counted. It says whether the reader
/// can go on.
bool copy_to_spool(archive* reader, Entry& entry) {
  std::array<char, 1 << 16> block{};
  la_ssize_t count = 0;
  for (entry.size = 0; !is_too_large(entry);) {
    count = archive_read_data(reader, block.data(), block.size());
    if (count < 0) entry.fault = damage_in(reader);
    if (count <= 0) break;
    const auto size = static_cast<std::size_t>(count);
    require_spool(std::fwrite(block.data(), 1, size, entry.spool.get()) == size);
    entry.size += size;
  }
  require_spool(std::fflush(entry.spool.get()) == 0);
  return count != ARCHIVE_FATAL;
}

void add_to(Listing& listing, Entry entry, const Reading& reading) {
  std::vector<Entry>& entries = listing.entries;
  const bool is_repeat =
      entry.type == Entry::Type::clutter && !entries.empty() && entries.back().name == entry.name;
  if (entry.name.empty() || is_repeat) return;
  if (entries.size() < reading.most_entries) return entries.push_back(std::move(entry));
  listing.fault = fmt::format("it has over {} files", reading.most_entries);
}

/// A reader that has passed `skipped` entries. If that failed, so does its next read.
std::shared_ptr<archive> opened(const fs::path& path, const char* options, std::size_t skipped) {
  archive* const reader = archive_read_new();
  // A zip is read by its index, since one that was cut short would otherwise pass for whole.
  for (const auto support :
       {archive_read_support_format_zip_seekable, archive_read_support_format_tar,
        archive_read_support_format_7zip, archive_read_support_format_rar,
        archive_read_support_format_rar5, archive_read_support_filter_gzip,
        archive_read_support_filter_bzip2, archive_read_support_filter_xz}) {
    support(reader);
  }
  archive_read_set_options(reader, options);
  int status = archive_read_open_filename(reader, path.c_str(), BUFSIZ);
  for (archive_entry* header = nullptr; skipped > 0 && status != ARCHIVE_FATAL; --skipped) {
    status = archive_read_next_header(reader, &header);
  }
  return {reader, archive_read_free};
}

/// Most formats can only be read from the start, so one pass copies all to a spool.
Listing listing_of_archive(const fs::path& path, const Reading& reading, const char* options) {
  std::shared_ptr<archive> reader = opened(path, options, 0);
  if (archive_errno(reader.get()) != 0) return {{}, damage_in(reader.get())};
  Listing listing;
  const std::shared_ptr<FILE> spool = new_spool();
  std::uint64_t spooled = 0;
  double stated = 0;  // False sizes could overflow an integer.
  for (std::size_t count = 1; listing.fault.empty(); ++count) {
    archive_entry* header = nullptr;
    const int status = archive_read_next_header(reader.get(), &header);
    if (status == ARCHIVE_EOF) break;
    if ((status != ARCHIVE_OK && status != ARCHIVE_WARN) ||
        archive_entry_pathname(header) == nullptr) {
      listing.fault = damage_in(reader.get());
      break;
    }
    Entry entry = entry_from(header, reading);
    stated += static_cast<double>(archive_entry_size(header));
    if (entry.type == Entry::Type::file && !is_too_large(entry)) {
      entry.spool = spool;
      entry.place_in_spool = spooled;
      // A zip's files are packed one by one, so a new reader can get at those that follow.
      if (!copy_to_spool(reader.get(), entry) &&
          archive_format(reader.get()) == ARCHIVE_FORMAT_ZIP) {
        reader = opened(path, options, count);
      }
      spooled += entry.size;
    }
    add_to(listing, std::move(entry), reading);
    const std::uint64_t most = reading.most_mib << 20;
    if (spooled > most || stated > static_cast<double>(skipping_allowance * most)) {
      listing.fault = fmt::format("it holds over {} MiB", reading.most_mib);
    }
  }
  return listing;
}

Listing listing_of_folder(const fs::path& folder, const Reading& reading) {
  Listing listing;
  for (fs::recursive_directory_iterator next(folder); next != end(next) && listing.fault.empty();
       ++next) {
    const fs::path& path = next->path();
    std::error_code error;
    const fs::file_status status = next->symlink_status(error);
    Entry entry{.name = path.lexically_relative(folder), .type = Entry::Type::link, .file = path};
    if (reading.is_clutter(entry.name)) {
      entry.type = Entry::Type::clutter;
    } else if (fs::is_directory(status)) {
      const fs::directory_iterator probe(path, error);
      entry.type = Entry::Type::folder;
    } else if (fs::is_regular_file(status)) {
      entry.type = Entry::Type::file;
      entry.size = next->file_size(error);
    }
    if (error) entry = {.name = entry.name, .fault = error.message()};
    if (entry.type != Entry::Type::folder) next.disable_recursion_pending();
    add_to(listing, std::move(entry), reading);
  }
  std::ranges::sort(listing.entries, {}, &Entry::name);
  return listing;
}

}  // namespace

Listing read_listing(const fs::path& archive, const Reading& reading) {
  if (fs::is_directory(archive)) return listing_of_folder(archive, reading);
  // Until this returns, libarchive gives this thread names in UTF-8.
  static auto* const utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
  const std::shared_ptr<void> restores_locale(uselocale(utf8), uselocale);
  const auto is_utf8 = [](const Entry& entry) {
    return std::mbstowcs(nullptr, entry.name.c_str(), 0) != SIZE_MAX;
  };
  Listing listing = listing_of_archive(archive, reading, "");
  if (std::ranges::all_of(listing.entries, is_utf8)) return listing;
  // Windows still writes the zip format's own old encoding.
  return listing_of_archive(archive, reading, "zip:hdrcharset=CP437");
}

std::string content_of(const Entry& entry) {
  if (!entry.fault.empty()) throw std::runtime_error(entry.fault);
  if (is_too_large(entry)) {
    throw std::runtime_error(fmt::format("it has over {} MiB", largest_mib(entry.name)));
  }
  std::string content(entry.size, '\0');
  if (entry.spool) {
    require_spool(pread(fileno(entry.spool.get()), content.data(), content.size(),
                        static_cast<off_t>(entry.place_in_spool)) == std::ssize(content));
  } else if (!std::ifstream(entry.file, std::ios::binary)
                  .read(content.data(), std::ssize(content))) {
    throw std::runtime_error("it cannot be read");
  }
  return content;
}

bool is_archive(const fs::path& name) {
  constexpr std::array extensions = {".zip", ".7z", ".rar", ".tar", ".tgz", ".gz", ".bz2", ".xz"};
  return std::ranges::count(extensions, languages::extension_of(name)) > 0;
}

bool may_hold_code(const fs::path& name) {
  const std::string extension = languages::extension_of(name);
  return is_archive(name) || extension == ".ipynb" ||
         languages::language_of(extension == ".txt" ? name.stem() : name) != nullptr;
}

bool is_made_by_tools(const fs::path& name) {
  constexpr std::array names = {"__MACOSX", "__pycache__",   "node_modules", "venv",
                                "target",   "site-packages", "Thumbs.db",    "desktop.ini"};
  const std::string last = name.filename();
  return last.starts_with('.') || std::ranges::count(names, last) > 0;
}

bool is_too_large(const Entry& entry) { return entry.size > largest_mib(entry.name) << 20; }

}  // namespace chessboard::grade
