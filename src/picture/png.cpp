#include <fmt/format.h>
#include <png.h>

#include <cstring>
#include <new>

#include "picture/exif.hpp"
#include "picture/files.hpp"
#include "stream/error.hpp"

namespace chessboard::picture {
namespace {

enum class Use { read, write };

/// libpng's state. Its errors unwind as exceptions, since a longjmp would skip destructors.
struct Codec {
  explicit Codec(Use purpose) : use(purpose) {
    const png_error_ptr fail = [](png_structp, const char* message) {
      throw InputError(fmt::format("the PNG is damaged: {}", message));
    };
    const auto create = use == Use::read ? png_create_read_struct : png_create_write_struct;
    png = create(PNG_LIBPNG_VER_STRING, nullptr, fail, [](png_structp, const char*) {});
    info = png_create_info_struct(png);
    if (info == nullptr) throw std::bad_alloc();

    // Chunks about size, colour and orientation are kept. The rest may inflate to any size.
    static constexpr std::string_view kept("pHYs\0gAMA\0cHRM\0sRGB\0iCCP\0cICP\0eXIf\0", 35);
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_ALWAYS,
                                reinterpret_cast<png_const_bytep>(kept.data()), kept.size() / 5);
    png_set_chunk_cache_max(png, 12);
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);  // Our own have a clearer message.
  }

  ~Codec() {
    if (use == Use::read) png_destroy_read_struct(&png, &info, nullptr);
    if (use == Use::write) png_destroy_write_struct(&png, &info);
  }

  Codec(const Codec&) = delete;
  Codec& operator=(const Codec&) = delete;

  Use use;
  png_structp png = nullptr;
  png_infop info = nullptr;
};

void read_bytes(png_structp png, png_bytep out, std::size_t count) {
  Source& source = *static_cast<Source*>(png_get_io_ptr(png));
  const std::string_view bytes = source.ahead(count);
  if (bytes.size() < count) throw InputError("the PNG is cut short");
  std::memcpy(out, bytes.data(), count);
  source.skip(count);
}

void write_bytes(png_structp png, png_bytep bytes, std::size_t count) {
  (*static_cast<format::Write*>(png_get_io_ptr(png)))(
      {reinterpret_cast<const char*>(bytes), count});
}

/// Keeps the chunks, but for Exif data, which may name the owner. Its orientation is carried out.
void take_chunks(const Codec& codec, Picture& picture) {
  png_unknown_chunkp first = nullptr;
  const int count = png_get_unknown_chunks(codec.png, codec.info, &first);
  int turn = 1;
  for (const png_unknown_chunk& chunk : std::span(first, static_cast<std::size_t>(count))) {
    picture.chunks.push_back({{chunk.name, chunk.name + 4}, {chunk.data, chunk.data + chunk.size}});
    if (picture.chunks.back().name == "eXIf")
      turn = orientation_in({reinterpret_cast<const char*>(chunk.data), chunk.size});
  }
  std::erase_if(picture.chunks, [](const Picture::Chunk& chunk) { return chunk.name == "eXIf"; });
  for (auto& [name, data] : picture.chunks) {
    if (turn >= 5 && name == "pHYs" && data.size() > 8)
      std::rotate(data.data(), &data[4], &data[8]);
  }
  auto next = picture.rows.begin();
  picture.rows = upright_rows([&] { return std::move(*next++); }, picture.width,
                              picture.rows.size(), picture.pixel_bytes(), turn);
  picture.width = picture.rows[0].size() / picture.pixel_bytes();
}

void start_writing(const Codec& codec, const Picture& picture, bool with_profile,
                   const format::Write& write) {
  png_set_write_fn(codec.png, const_cast<format::Write*>(&write), write_bytes, [](png_structp) {});
  const int colour_type = (picture.channels >= 3 ? PNG_COLOR_MASK_COLOR : 0) |
                          (picture.channels % 2 == 0 ? PNG_COLOR_MASK_ALPHA : 0);
  png_set_IHDR(codec.png, codec.info, static_cast<std::uint32_t>(picture.width),
               static_cast<std::uint32_t>(picture.rows.size()),
               static_cast<int>(8 * picture.sample_bytes), colour_type, PNG_INTERLACE_NONE,
               PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
  if (with_profile) {
    png_set_benign_errors(codec.png, 1);
    png_set_iCCP(codec.png, codec.info, "ICC profile", PNG_COMPRESSION_TYPE_BASE,
                 picture.profile.data(), static_cast<std::uint32_t>(picture.profile.size()));
  }
  png_write_info(codec.png, codec.info);
}

/// A faulty profile is left out, as a viewer would do. Some versions of libpng find the fault only
/// as they write, so this is a trial.
bool has_usable_profile(const Picture& picture) {
  if (picture.profile.empty()) return false;
  try {
    start_writing(Codec(Use::write), picture, true, [](std::string_view) {});
    return true;
  } catch (const InputError&) {
    return false;
  }
}

}  // namespace

Picture read_png(Source& source) {
  const Codec codec(Use::read);
  png_set_read_fn(codec.png, &source, read_bytes);
  png_read_info(codec.png, codec.info);
  const std::uint32_t width = png_get_image_width(codec.png, codec.info);
  const std::uint32_t height = png_get_image_height(codec.png, codec.info);
  require_within_limits(width, height);
  png_set_expand(codec.png);
  const int passes = png_set_interlace_handling(codec.png);
  png_read_update_info(codec.png, codec.info);

  Picture picture{.width = width,
                  .channels = png_get_channels(codec.png, codec.info),
                  .sample_bytes = png_get_bit_depth(codec.png, codec.info) / 8U};
  for (int pass = 0; pass < passes; ++pass) {
    for (std::size_t y = 0; y < height; ++y) {
      // A row is allocated when its pixels are next to come, not on the header's word.
      if (pass == 0) picture.rows.emplace_back();
      if (passes == 1 || PNG_ROW_IN_INTERLACE_PASS(y, pass) != 0) {
        picture.rows[y].resize(width * picture.pixel_bytes());
      }
      png_read_row(codec.png, picture.rows[y].data(), nullptr);
    }
  }
  png_read_end(codec.png, codec.info);
  take_chunks(codec, picture);
  return picture;
}

void write_png(const Picture& picture, const format::Write& write) {
  const Codec codec(Use::write);
  start_writing(codec, picture, has_usable_profile(picture), write);
  for (const auto& [name, data] : picture.chunks) {
    png_write_chunk(codec.png, reinterpret_cast<png_const_bytep>(name.c_str()), data.data(),
                    data.size());
  }
  for (const auto& row : picture.rows) png_write_row(codec.png, row.data());
  png_write_end(codec.png, nullptr);
}

}  // namespace chessboard::picture
