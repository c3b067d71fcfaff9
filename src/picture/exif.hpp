#pragma once

#include <algorithm>
#include <cstring>
#include <span>
#include <string_view>

#include "picture/picture.hpp"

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

/// The stored rows, turned as that orientation says. Where each becomes a column, a band at a time
/// suits the cache, and needs no second picture.
std::vector<Row> upright_rows(auto next_row, std::size_t width, std::size_t height,
                              auto pixel_bytes, int code) {
  std::vector<Row> rows(code >= 5 ? width : 0);
  for (Row& row : rows) row.reserve(height * pixel_bytes);
  for (std::size_t done = 0; done < height && code >= 5;) {
    std::vector<Row> band(std::min<std::size_t>(64, height - done));
    for (Row& stored : band) stored = next_row();
    done += band.size();
    for (std::size_t y = 0; y < width; ++y) {
      rows[y].resize(done * pixel_bytes);
      std::uint8_t* out = &rows[y][(done - band.size()) * pixel_bytes];
      for (const Row& stored : band) {
        std::memcpy(out, &stored[y * pixel_bytes], pixel_bytes);
        out += pixel_bytes;
      }
    }
  }
  while (code < 5 && rows.size() < height) rows.push_back(next_row());
  // These are the meanings of Exif's eight orientations.
  if ((code - 1) % 4 >= 2) std::ranges::reverse(rows);
  for (Row& row : std::span(rows).first(code % 4 >= 2 ? rows.size() : 0)) {
    for (auto *left = row.data(), *right = &row.back() + 1; left < (right -= pixel_bytes);) {
      left = std::swap_ranges(right, right + pixel_bytes, left);
    }
  }
  return rows;
}

}  // namespace chessboard::picture
