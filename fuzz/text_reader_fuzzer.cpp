// The reader must not crash, and its fast paths must give the plain path's boards and errors,
// however the bytes are split.
#include <cstdint>
#include <cstdlib>
#include <iostream>

#include "tests/text/reading.hpp"

using chessboard::text::outcome;
using chessboard::text::pack_rows_portable;
using chessboard::text::pack_rows_vector;

// NOLINTNEXTLINE(readability-identifier-naming): the name is libFuzzer's.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view text(reinterpret_cast<const char*>(data), size);
  const chessboard::Shape shape{.is_any = size % 2 == 0};
  const std::string plain = outcome(text, shape, nullptr);
  const std::string vector = outcome(text, shape, pack_rows_vector);
  const std::string split = outcome(
      text, pack_rows_portable, [&] { return 1 + size % 7; }, shape);
  if (vector != plain || split != plain) {
    std::cerr << "plain: " << plain << "\nvector: " << vector << "\nsplit: " << split << '\n';
    std::abort();
  }
  return 0;
}
