// The fast scan must equal the plain one, on boards with a few cells or rows spoilt.
#include <fuzzer/FuzzedDataProvider.h>

#include <cstdint>
#include <cstdlib>

#include "core/scan.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): the name is libFuzzer's.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  FuzzedDataProvider input(data, size);
  const auto up_to = [&](std::size_t most) {
    return input.ConsumeIntegralInRange<std::size_t>(0, most);
  };
  const std::size_t rows = 1 + up_to(4);
  const std::size_t columns =
      chessboard::fewest_fast_columns + up_to(input.ConsumeBool() ? 9000 : 70);
  const auto pattern = input.ConsumeIntegral<std::uint64_t>();

  chessboard::Cells cells(rows, std::vector<int>(columns));
  for (std::vector<int>& row : cells) {
    const std::size_t flip = up_to(1);
    for (std::size_t c = 0; c < columns; ++c)
      row[c] = static_cast<int>(((pattern >> (c % 61)) & 1) ^ flip);
  }
  for (std::size_t spoilt = up_to(3); spoilt > 0; --spoilt) {
    cells[up_to(rows - 1)][up_to(columns - 1)] ^=
        input.ConsumeBool() ? input.ConsumeIntegral<int>() : 1;
  }
  if (rows > 1 && input.ConsumeBool())
    cells[1 + up_to(rows - 2)] = std::vector<int>(up_to(columns + 1));

  if (chessboard::scan_fast(cells) != chessboard::scan_plain(cells)) std::abort();
  return 0;
}
