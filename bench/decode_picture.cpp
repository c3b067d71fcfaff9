// Decodes the picture on standard input as the command does, and does nothing with it.
#include <cstdio>

#include "picture/files.hpp"

int main() {
  using namespace chessboard::picture;
  chessboard::Source source(
      [](std::span<char> room) { return std::fread(room.data(), 1, room.size(), stdin); });
  const Picture picture = starts_as_jpeg(source) ? read_jpeg(source) : read_png(source);
  return picture.rows.empty() ? 1 : 0;
}
