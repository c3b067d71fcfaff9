#pragma once

#include <string_view>

namespace chessboard::picture {

/// What to do to the stored pixels, in this order, to make a picture upright.
struct Orientation {
  bool transpose = false;
  bool reverse_columns = false;
  bool reverse_rows = false;
};

/// The orientation in Exif data, which starts with "II" or "MM". Like a viewer, this leaves the
/// picture as it is stored if the data names none.
Orientation orientation_in(std::string_view exif);

}  // namespace chessboard::picture
