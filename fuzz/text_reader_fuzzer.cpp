// The reader must not crash, and its fast paths must give the plain path's boards and errors,
// however the bytes are split.
#include <cstdint>
#include <cstdlib>
#include <iostream>

#include "tests/text/reading.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): the name is libFuzzer's.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view text(reinterpret_cast<const char*>(data), size);
  const std::string plain = chessboard::text::outcome(text, nullptr);
  const std::string vector = chessboard::text::outcome(text, chessboard::text::pack_rows_vector);
  const std::string split = chessboard::text::outcome(text, chessboard::text::pack_rows_portable,
                                                      [&] { return 1 + size % 7; });
  if (vector != plain || split != plain) {
    std::cerr << "plain: " << plain << "\nvector: " << vector << "\nsplit: " << split << '\n';
    std::abort();
  }
  return 0;
}
