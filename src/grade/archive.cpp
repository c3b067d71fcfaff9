#include "grade/archive.hpp"

#include <archive.h>
#include <archive_entry.h>
#include <fmt/format.h>
#include <iconv.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <clocale>
#include <fstream>
#include <stdexcept>
#include <system_error>

#ifdef __APPLE__
#include <xlocale.h>
#endif

#include "format/utf8.hpp"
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

/// A name that is not UTF-8 is in the zip format's own old encoding, which Windows still writes.
std::string decoded(std::string name) {
  if (format::valid_utf8_start(name) == name) return name;
  std::string text(3 * name.size(), '\0');
  std::array places = {name.data(), text.data()};
  std::array left = {name.size(), text.size()};
  iconv_t decoder = iconv_open("UTF-8", "CP437");
  iconv(decoder, places.data(), left.data(), &places[1], &left[1]);
  iconv_close(decoder);
  return text.substr(0, text.size() - left[1]);
}

/// libarchive keeps nothing of a zip's name that claims to be UTF-8 and is not. It stands in the
/// next header from `offset`.
std::string name_in_zip(const fs::path& path, std::int64_t offset) {
  constexpr std::size_t place_of_length = 26;
  constexpr std::size_t place_of_name = 30;
  std::string bytes(1 << 12, '\0');
  std::ifstream(path, std::ios::binary).seekg(offset).read(bytes.data(), std::ssize(bytes));
  const std::size_t start = bytes.find("PK\3\4");
  if (start >= bytes.size() / 2) return "";
  const auto byte = [&](std::size_t at) {
    return std::size_t{static_cast<unsigned char>(bytes[start + at])};
  };
  return bytes.substr(start + place_of_name,
                      byte(place_of_length) + 256 * byte(place_of_length + 1));
}

/// An entry inside clutter becomes the clutter itself.
Entry entry_from(archive_entry* header, std::string name, const Reading& reading) {
  name = decoded(std::move(name));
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

/// A hard link is a second name for a file that came before it.
void follow_hard_link(Entry& entry, const fs::path& target, const Listing& listing) {
  const auto file = std::ranges::find(listing.entries, target, &Entry::name);
  if (entry.type != Entry::Type::link || file == listing.entries.end() ||
      file->type != Entry::Type::file)
    return;
  const fs::path name = entry.name;
  entry = *file;
  entry.name = name;
}

struct Opened {
  std::shared_ptr<archive> reader;
  bool has_failed;
};

/// A reader that has passed `skipped` entries. If that failed, so does its next read.
Opened opened(const fs::path& path, std::size_t skipped) {
  archive* const reader = archive_read_new();
  // A zip is read by its index, since one that was cut short would otherwise pass for whole.
  for (const auto support :
       {archive_read_support_format_zip_seekable, archive_read_support_format_tar,
        archive_read_support_format_7zip, archive_read_support_format_rar,
        archive_read_support_format_rar5, archive_read_support_filter_gzip,
        archive_read_support_filter_bzip2, archive_read_support_filter_xz}) {
    support(reader);
  }
  int status = archive_read_open_filename(reader, path.c_str(), BUFSIZ);
  for (archive_entry* header = nullptr; skipped > 0 && status != ARCHIVE_FATAL; --skipped) {
    status = archive_read_next_header(reader, &header);
  }
  return {{reader, archive_read_free}, status == ARCHIVE_FATAL};
}

/// Most formats can only be read from the start, so one pass copies all to a spool.
Listing listing_of_archive(const fs::path& path, const Reading& reading) {
  auto [reader, has_failed] = opened(path, 0);
  if (has_failed) return {{}, damage_in(reader.get())};
  Listing listing;
  const std::shared_ptr<FILE> spool = new_spool();
  std::uint64_t spooled = 0;
  double stated = 0;  // False sizes could overflow an integer.
  for (std::size_t count = 1; listing.fault.empty(); ++count) {
    archive_entry* header = nullptr;
    const int status = archive_read_next_header(reader.get(), &header);
    if (status == ARCHIVE_EOF) break;
    std::string name;
    if (status == ARCHIVE_OK || status == ARCHIVE_WARN) {
      const char* const known = archive_entry_pathname(header);
      name =
          known != nullptr ? known : name_in_zip(path, archive_read_header_position(reader.get()));
    }
    if (name.empty()) {
      listing.fault = damage_in(reader.get());
      break;
    }
    Entry entry = entry_from(header, name, reading);
    stated += static_cast<double>(archive_entry_size(header));
    if (entry.type == Entry::Type::file && !is_too_large(entry)) {
      entry.spool = spool;
      entry.place_in_spool = spooled;
      // A zip's files are packed one by one, so a new reader can get at those that follow.
      if (!copy_to_spool(reader.get(), entry) &&
          archive_format(reader.get()) == ARCHIVE_FORMAT_ZIP) {
        reader = opened(path, count).reader;
      }
      spooled += entry.size;
    } else if (const char* target = archive_entry_hardlink(header)) {
      follow_hard_link(entry, entry_from(header, target, reading).name, listing);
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

/// While the result lives, libarchive takes and gives this thread's names in UTF-8.
std::shared_ptr<void> use_utf8() {
  static auto* const utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
  return {uselocale(utf8), uselocale};
}

}  // namespace

std::string zipped(const Files& files) {
  const auto in_utf8 = use_utf8();
  std::string bytes;
  const std::shared_ptr<archive> writer(archive_write_new(), archive_write_free);
  const auto take = [](archive*, void* to, const void* data, std::size_t size) {
    static_cast<std::string*>(to)->append(static_cast<const char*>(data), size);
    return static_cast<la_ssize_t>(size);
  };
  archive_write_set_format_zip(writer.get());
  archive_write_set_bytes_in_last_block(writer.get(), 1);
  archive_write_open(writer.get(), &bytes, nullptr, take, nullptr);
  for (const auto& [name, text] : files) {
    const std::shared_ptr<archive_entry> header(archive_entry_new(), archive_entry_free);
    archive_entry_set_pathname(header.get(), name.c_str());
    archive_entry_set_mode(header.get(), AE_IFREG | 0644);
    archive_entry_set_size(header.get(), std::ssize(text));
    archive_write_header(writer.get(), header.get());
    archive_write_data(writer.get(), text.data(), text.size());
  }
  if (archive_write_close(writer.get()) != ARCHIVE_OK)
    throw std::runtime_error("cannot make a zip");
  return bytes;
}

Listing read_listing(const fs::path& archive, const Reading& reading) {
  if (fs::is_directory(archive)) return listing_of_folder(archive, reading);
  const auto in_utf8 = use_utf8();
  return listing_of_archive(archive, reading);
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

// NOLINTNEXTLINE(misc-no-recursion): each call has a shorter name.
bool is_archive(const fs::path& name) {
  constexpr std::array archives = {".zip", ".7z", ".rar", ".tar", ".tgz", ".tbz", ".tbz2", ".txz"};
  const std::string extension = languages::extension_of(name);
  // One compressed file, such as tests.txt.gz, matters only if it may hold code.
  if (extension == ".gz" || extension == ".bz2" || extension == ".xz") {
    return !name.stem().has_extension() || may_hold_code(name.stem());
  }
  return std::ranges::count(archives, extension) > 0;
}

// NOLINTNEXTLINE(misc-no-recursion)
bool may_hold_code(const fs::path& name) {
  return is_archive(name) || languages::language_of(name) != nullptr;
}

bool is_made_by_tools(const fs::path& name) {
  constexpr std::array names = {"__MACOSX", "__pycache__",   "node_modules", "venv",
                                "target",   "site-packages", "Thumbs.db",    "desktop.ini"};
  const std::string last = name.filename();
  return last.starts_with('.') || std::ranges::count(names, last) > 0;
}

bool is_too_large(const Entry& entry) { return entry.size > largest_mib(entry.name) << 20; }

}  // namespace chessboard::grade
