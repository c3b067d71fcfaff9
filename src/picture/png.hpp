#pragma once

#include "format/board_writer.hpp"
#include "picture/picture.hpp"
#include "stream/source.hpp"

namespace chessboard::picture {

bool starts_as_png(Source& source);

/// Palettes and depths below 8 are widened. Throws InputError.
Picture read_png(Source& source);

void write_png(const Picture& picture, const format::Write& write);

}  // namespace chessboard::picture
