// PNG and JPEG files. Each reader throws InputError.
#pragma once

#include "format/board_writer.hpp"
#include "picture/picture.hpp"
#include "stream/source.hpp"

namespace chessboard::picture {

// One byte settles it for text, so a terminal is not kept waiting for more.
inline bool starts_as_png(Source& source) {
  return source.peek() == 0x89 && source.ahead(4).starts_with("\x89PNG");
}
inline bool starts_as_jpeg(Source& source) {
  return source.peek() == 0xFF && source.ahead(3).starts_with("\xFF\xD8\xFF");
}

/// Each is turned by its Exif orientation. Palettes and depths below 8 are widened.
Picture read_png(Source& source);
Picture read_jpeg(Source& source);
void write_png(const Picture& picture, const format::Write& write);

}  // namespace chessboard::picture
