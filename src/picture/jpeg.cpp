#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <cstring>
#include <string>

// clang-format off: jpeglib.h needs <cstdio>, and jerror.h needs jpeglib.h.
#include <jerror.h>
#include <jpeglib.h>
// clang-format on

#include "picture/exif.hpp"
#include "picture/files.hpp"
#include "stream/error.hpp"
#include "stream/limits.hpp"

namespace chessboard::picture {
namespace {

using namespace std::string_view_literals;

[[noreturn]] void fail(j_common_ptr jpeg) {
  std::array<char, JMSG_LENGTH_MAX> message{};
  jpeg->err->format_message(jpeg, message.data());
  throw InputError(fmt::format("the JPEG is damaged, or of a rare kind: {}", message.data()));
}

/// After most warnings, libjpeg would make up the pixels that it could not read.
void fail_on_warning(j_common_ptr jpeg, int level) {
  const int code = jpeg->err->msg_code;
  // Scanners pad the header. Spare bytes after a scan has begun are pixels that were misread.
  const bool is_padding = code == JWRN_EXTRANEOUS_DATA &&
                          reinterpret_cast<j_decompress_ptr>(jpeg)->input_scan_number == 0;
  if (level < 0 && !is_padding && code != JWRN_JFIF_MAJOR && code != JWRN_NOT_SEQUENTIAL)
    fail(jpeg);
}

/// libjpeg's state. Its errors unwind as exceptions, since a longjmp would skip destructors.
class Decoder {
 public:
  explicit Decoder(Source& source) : source_(source) {
    jpeg.err = jpeg_std_error(&errors_);
    errors_.error_exit = fail;
    errors_.emit_message = fail_on_warning;
    jpeg_create_decompress(&jpeg);
    jpeg.client_data = this;

    jpeg.src = &bytes_;
    bytes_.init_source = bytes_.term_source = [](j_decompress_ptr) {};
    bytes_.resync_to_restart = jpeg_resync_to_restart;
    bytes_.fill_input_buffer = [](j_decompress_ptr state) { return of(state).refill(); };
    bytes_.skip_input_data = [](j_decompress_ptr state, long count) {
      of(state).take(static_cast<std::size_t>(count));
    };
    for (const int marker : {JPEG_APP0 + 1, JPEG_APP0 + 2}) {
      jpeg_set_marker_processor(&jpeg, marker,
                                [](j_decompress_ptr state) { return of(state).read_segment(); });
    }

    // A scan of a few bytes can cost a pass over the whole picture.
    jpeg.progress = &progress_;
    progress_.progress_monitor = [](j_common_ptr state) {
      if (of(state).jpeg.input_scan_number <= max_jpeg_scans) return;
      throw InputError(fmt::format("the JPEG has over {} scans; save it again, not as progressive",
                                   max_jpeg_scans));
    };
  }

  ~Decoder() { jpeg_destroy_decompress(&jpeg); }
  Decoder(const Decoder&) = delete;
  Decoder& operator=(const Decoder&) = delete;

  jpeg_decompress_struct jpeg{};
  std::string exif;
  std::string profile;

 private:
  static Decoder& of(auto* state) { return *static_cast<Decoder*>(state->client_data); }

  boolean refill() {
    const std::string_view bytes = source_.ahead(1);
    if (bytes.empty()) throw InputError("the JPEG is cut short");
    source_.skip(bytes.size());
    bytes_.next_input_byte = reinterpret_cast<const JOCTET*>(bytes.data());
    bytes_.bytes_in_buffer = bytes.size();
    return TRUE;
  }

  std::string take(std::size_t count) {
    std::string taken(count, '\0');
    for (char& byte : taken) {
      if (bytes_.bytes_in_buffer == 0) refill();
      --bytes_.bytes_in_buffer;
      byte = static_cast<char>(*bytes_.next_input_byte++);
    }
    return taken;
  }

  /// Keeps only what we use. libjpeg would keep every segment, in quadratic time.
  boolean read_segment() {
    const auto byte = [&] { return std::size_t{static_cast<unsigned char>(take(1)[0])}; };
    const std::size_t high = byte();
    const std::string data = take(std::max<std::size_t>(256 * high + byte(), 2) - 2);
    if (data.starts_with("Exif\0\0"sv) && exif.empty()) exif = data.substr(6);
    // A profile comes in parts. Each has its number, and then how many there are.
    if (data.starts_with("ICC_PROFILE\0"sv) && data.size() > 14 &&
        static_cast<unsigned char>(data[12]) == profile_parts_ + 1) {
      ++profile_parts_;
      profile += data.substr(14);
    }
    return TRUE;
  }

  Source& source_;
  jpeg_error_mgr errors_{};
  jpeg_source_mgr bytes_{};
  jpeg_progress_mgr progress_{};
  int profile_parts_ = 0;
};

Row next_row(jpeg_decompress_struct& jpeg) {
  Row row(std::size_t{jpeg.output_width} * static_cast<std::size_t>(jpeg.output_components));
  JSAMPROW start = row.data();
  jpeg_read_scanlines(&jpeg, &start, 1);
  return row;
}

/// Makes each stored row a column. A band at a time suits the cache, and needs no second picture.
template <std::size_t PixelBytes>
std::vector<Row> transposed_rows(jpeg_decompress_struct& jpeg) {
  std::vector<Row> rows(jpeg.output_width);
  for (Row& row : rows) row.reserve(jpeg.output_height * PixelBytes);
  while (jpeg.output_scanline < jpeg.output_height) {
    std::vector<Row> band(std::min(64U, jpeg.output_height - jpeg.output_scanline));
    for (Row& stored : band) stored = next_row(jpeg);
    for (std::size_t y = 0; y < rows.size(); ++y) {
      rows[y].resize(jpeg.output_scanline * PixelBytes);
      std::uint8_t* out = rows[y].data() + rows[y].size() - band.size() * PixelBytes;
      for (const Row& stored : band) {
        std::memcpy(out, &stored[y * PixelBytes], PixelBytes);
        out += PixelBytes;
      }
    }
  }
  return rows;
}

template <std::size_t PixelBytes>
std::vector<Row> upright_rows(jpeg_decompress_struct& jpeg, int code) {
  std::vector<Row> rows;
  if (code >= 5) rows = transposed_rows<PixelBytes>(jpeg);
  while (jpeg.output_scanline < jpeg.output_height) rows.push_back(next_row(jpeg));
  // These are the meanings of Exif's eight orientations.
  if ((code - 1) % 4 >= 2) std::ranges::reverse(rows);
  for (Row& row : std::span(rows).first(code % 4 >= 2 ? rows.size() : 0)) {
    for (auto *left = row.data(), *right = &row.back() + 1; left < (right -= PixelBytes);) {
      left = std::swap_ranges(right, right + PixelBytes, left);
    }
  }
  return rows;
}

}  // namespace

Picture read_jpeg(Source& source) {
  Decoder decoder(source);
  jpeg_decompress_struct& jpeg = decoder.jpeg;
  jpeg_read_header(&jpeg, TRUE);
  require_within_limits(jpeg.image_width, jpeg.image_height);
  const bool grey = jpeg.out_color_space == JCS_GRAYSCALE;
  if (!grey && jpeg.out_color_space != JCS_RGB) {
    throw InputError("the JPEG is in CMYK or other inks; save it as RGB or grey");
  }
  const int orientation = orientation_in(decoder.exif);

  Picture picture;
  picture.channels = grey ? 1 : 3;
  picture.profile.assign(decoder.profile.begin(), decoder.profile.end());
  jpeg_start_decompress(&jpeg);
  picture.rows = grey ? upright_rows<1>(jpeg, orientation) : upright_rows<3>(jpeg, orientation);
  picture.width = picture.rows.front().size() / picture.channels;
  jpeg_finish_decompress(&jpeg);
  return picture;
}

}  // namespace chessboard::picture
