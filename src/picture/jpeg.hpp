#pragma once

#include "picture/picture.hpp"
#include "stream/source.hpp"

namespace chessboard::picture {

bool starts_as_jpeg(Source& source);

/// The picture as a viewer shows it, turned by its Exif orientation. Throws InputError.
Picture read_jpeg(Source& source);

}  // namespace chessboard::picture
