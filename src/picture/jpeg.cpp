#include <fmt/format.h>

#include <array>
#include <cstdio>
#include <string>

// This needs <cstdio>.
#include <jpeglib.h>
// This comes second, since its codes depend on the library's version.
#include <jerror.h>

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
  if (code == JWRN_JPEG_EOF) throw InputError("the JPEG is cut short");
  // Scanners pad the header. Spare bytes after a scan has begun are pixels that were misread.
  const bool is_padding = code == JWRN_EXTRANEOUS_DATA &&
                          reinterpret_cast<j_decompress_ptr>(jpeg)->input_scan_number == 0;
  if (level < 0 && !is_padding && code != JWRN_JFIF_MAJOR && code != JWRN_NOT_SEQUENTIAL)
    fail(jpeg);
}

/// libjpeg's state. Its errors unwind as exceptions, since a longjmp would skip destructors.
class Decoder {
 public:
  explicit Decoder(std::string_view bytes) {
    jpeg.err = jpeg_std_error(&errors_);
    errors_.error_exit = fail;
    errors_.emit_message = fail_on_warning;
    jpeg_create_decompress(&jpeg);
    jpeg.client_data = this;
    jpeg_mem_src(&jpeg, reinterpret_cast<const JOCTET*>(bytes.data()), bytes.size());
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

  /// Keeps only what we use. libjpeg would keep every segment, in quadratic time.
  boolean read_segment() {
    const auto [next, left] = std::pair(jpeg.src->next_input_byte, jpeg.src->bytes_in_buffer);
    const std::size_t length = left < 2 ? 2 : std::max(256U * next[0] + next[1], 2U);
    if (length > left) throw InputError("the JPEG is cut short");
    const std::string_view data(reinterpret_cast<const char*>(next) + 2, length - 2);
    jpeg.src->skip_input_data(&jpeg, static_cast<long>(length));
    if (data.starts_with("Exif\0\0"sv) && exif.empty()) exif = data.substr(6);
    // A profile comes in parts. Each has its number, and then how many there are.
    if (data.starts_with("ICC_PROFILE\0"sv) && data.size() > 14 &&
        static_cast<unsigned char>(data[12]) == profile_parts_ + 1) {
      ++profile_parts_;
      profile += data.substr(14);
    }
    return TRUE;
  }

  jpeg_error_mgr errors_{};
  jpeg_progress_mgr progress_{};
  int profile_parts_ = 0;
};

Row next_row(jpeg_decompress_struct& jpeg) {
  Row row(std::size_t{jpeg.output_width} * static_cast<std::size_t>(jpeg.output_components));
  JSAMPROW start = row.data();
  jpeg_read_scanlines(&jpeg, &start, 1);
  return row;
}

}  // namespace

Picture read_jpeg(Source& source) {
  Decoder decoder(source.ahead(4 * max_pixels));  // No picture within the limits needs more.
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
  const auto rows = [&](auto bytes) {
    return upright_rows([&] { return next_row(jpeg); }, jpeg.output_width, jpeg.output_height,
                        bytes, orientation);
  };
  picture.rows = grey ? rows(std::integral_constant<std::size_t, 1>())
                      : rows(std::integral_constant<std::size_t, 3>());
  picture.width = picture.rows.front().size() / picture.channels;
  jpeg_finish_decompress(&jpeg);
  return picture;
}

}  // namespace chessboard::picture
