#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace chessboard::picture {

/// The orientation in Exif data, which starts with "II" or "MM". It is from 1 to 8. Like a viewer,
/// this takes 1, as stored, if the data names none.
inline std::uint8_t orientation_in(std::string_view exif) {
  const bool high_byte_first = exif.starts_with("MM");
  const auto number = [&](std::size_t start, std::size_t bytes) {
    std::size_t value = 0;
    for (std::size_t k = 0; k < bytes && start + bytes <= exif.size(); ++k) {
      const char byte = exif[start + (high_byte_first ? k : bytes - 1 - k)];
      value = value << 8 | static_cast<unsigned char>(byte);
    }
    return value;
  };

  // A directory is a count, then entries of 12 bytes: a tag, a type, a length and a value.
  constexpr std::size_t orientation_tag = 0x0112;
  const std::size_t directory = number(4, 4);
  for (std::size_t k = 0; k < number(directory, 2); ++k) {
    const std::size_t entry = directory + 2 + 12 * k;
    const std::size_t code = number(entry + 8, 2);
    if (number(entry, 2) == orientation_tag && code - 1 < 8) return static_cast<std::uint8_t>(code);
  }
  return 1;
}

}  // namespace chessboard::picture
