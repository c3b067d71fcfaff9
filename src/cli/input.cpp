#include "cli/input.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstring>
#include <utility>

#include "cli/console.hpp"
#include "picture/files.hpp"
#include "text/passed_over.hpp"
#include "text/text_reader.hpp"

namespace chessboard::cli {
namespace {

/// Whether `argument` looks more like a board than like a mistyped name of a file.
bool looks_like_board(std::string_view argument) {
  const auto has = [&](const char* signs) {
    return argument.find_first_of(signs) != std::string_view::npos;
  };
  if (argument.starts_with('[')) return true;
  text::CellWatch watch;
  watch.pass_over(argument, {});
  if (watch.take().cells == 0) return false;
  const bool has_only_cells = argument.find_first_not_of("01/, \n") == std::string_view::npos;
  return has_only_cells ? has("/\n") : has("[{(") && has(",;=");
}

/// The name of a picture's format that we do not read, if the bytes start as one. A dot is any
/// byte.
std::string_view other_format_in(Source& source) {
  using namespace std::string_view_literals;
  constexpr std::array formats = {
      std::pair{"RIFF....WEBP"sv, "WebP"},  std::pair{"GIF8.a"sv, "GIF"},
      std::pair{"BM....\0\0\0\0"sv, "BMP"}, std::pair{"II*\0"sv, "TIFF"},
      std::pair{"MM\0*"sv, "TIFF"},         std::pair{"\0\0\0.ftyp"sv, "HEIC or AVIF"}};
  for (const auto& [start, name] : formats) {
    std::size_t k = 0;
    while (k < start.size() && (start[k] == '.' || source.peek(k) == start[k])) ++k;
    if (k == start.size()) return name;
  }
  return "";
}

}  // namespace

Input::Input(std::string argument, std::string_view awaited)
    : argument_(std::move(argument)),
      name_(argument_),
      source_([this](std::span<char> room) { return read(room); }) {
  if (argument_ == "-") {
    name_ = "<stdin>";
    descriptor_ = STDIN_FILENO;
  } else if (looks_like_board(argument_) && access(argument_.c_str(), F_OK) != 0) {
    name_ = "<argument>";
    source_ = Source(argument_);
    return;
  } else {
    descriptor_ = open(argument_.c_str(), O_RDONLY | O_CLOEXEC);
    if (descriptor_ < 0) fail(std::strerror(errno));
  }

  shows_progress_ = isatty(descriptor_) == 0;
  if (!shows_progress_) report(fmt::format("Waiting for {}. End with Ctrl-D.", awaited));
  struct stat status {};
  if (fstat(descriptor_, &status) == 0 && S_ISREG(status.st_mode)) {
    size_ = static_cast<std::uint64_t>(status.st_size);
  }
}

Input::~Input() {
  if (descriptor_ > STDIN_FILENO) close(descriptor_);
}

bool Input::is_picture() {
  if (const std::string_view name = other_format_in(source_); !name.empty()) {
    fail(fmt::format("this picture is a {} file; save it as PNG or JPEG", name));
  }
  return picture::starts_as_png(source_) || picture::starts_as_jpeg(source_);
}

void Input::read_boards(const ReadOptions& options, Sink& sink) try {
  if (is_picture()) return send(read_picture(options).second.board, sink);
  for (const Note& each : text::read_text(source_, sink, options.shape, text::pack_rows_vector)) {
    note(each.message, each.place);
  }
} catch (const InputError& error) {
  fail(error.what(), error.place());
}

std::pair<picture::Picture, picture::Reading> Input::read_picture(const ReadOptions& options) try {
  auto pixels =
      (picture::starts_as_jpeg(source_) ? picture::read_jpeg : picture::read_png)(source_);
  if (!options.cell && !options.shape.stated) {
    throw NeedsSize(name_ + ": a picture needs its size, since its pixels do not show it");
  }
  picture::Reading reading = options.cell ? picture::read_squares(pixels, *options.cell)
                                          : picture::read_board(pixels, *options.shape.stated);
  return {std::move(pixels), std::move(reading)};
} catch (const InputError& error) {
  fail(error.what());
}

void Input::fail(std::string_view message, std::optional<Place> place) const {
  throw LocatedError(fmt::format("{}: {}", where(place), message));
}

void Input::note(std::string_view message, std::optional<Place> place) const {
  report(fmt::format("{}: note: {}", where(place), message));
}

std::string Input::where(std::optional<Place> place) const {
  return place ? fmt::format("{}:{}:{}", name_, place->line, place->column) : name_;
}

void Input::require_other_than(const std::string& output) const {
  struct stat ours {};
  struct stat theirs {};
  if (fstat(descriptor_, &ours) == 0 && S_ISREG(ours.st_mode) &&
      stat(output.c_str(), &theirs) == 0 && ours.st_dev == theirs.st_dev &&
      ours.st_ino == theirs.st_ino) {
    throw std::runtime_error(output + " is the input; choose another name for the output");
  }
}

std::size_t Input::read(std::span<char> room) {
  // Whoever feeds a pipe or a terminal may be waiting for the answers so far.
  if (size_ == 0) flush();
  if (shows_progress_ && progress_is_due()) {
    const std::string total = size_ > 0 ? fmt::format(" of {}", size_ / 1'000'000) : "";
    show_progress(fmt::format("{}: read {}{} MB", name_, bytes_read_ / 1'000'000, total));
  }
  const ssize_t count = ::read(descriptor_, room.data(), room.size());
  if (count < 0) fail(std::strerror(errno));
  bytes_read_ += static_cast<std::uint64_t>(count);
  return static_cast<std::size_t>(count);
}

}  // namespace chessboard::cli
