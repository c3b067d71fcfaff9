// The tuning must equal the plain method, on boards with a few cells spoilt.
#include <chessboard/count_moves.hpp>

#include <fuzzer/FuzzedDataProvider.h>

#include <cstdint>
#include <cstdlib>
#include <vector>

namespace {

template <typename Cell>
void compare_paths(FuzzedDataProvider& input) {
  const auto up_to = [&](std::size_t most) {
    return input.ConsumeIntegralInRange<std::size_t>(0, most);
  };
  const std::size_t rows = 1 + up_to(4);
  const std::size_t columns = 1 + up_to(input.ConsumeBool() ? 600 : 70);
  const std::vector<Cell> values = {input.ConsumeIntegral<Cell>(), input.ConsumeIntegral<Cell>()};

  // A chessboard with some columns swapped has a count, which a missed cell would leave standing.
  std::vector<std::size_t> top(columns);
  for (std::size_t c = 0; c < columns; ++c) top[c] = c % 2;
  for (std::size_t swaps = up_to(4); swaps > 0; --swaps) {
    std::swap(top[up_to(columns - 1)], top[up_to(columns - 1)]);
  }
  std::vector<std::vector<Cell>> cells(rows, std::vector<Cell>(columns));
  for (std::size_t k = 0; k < rows * columns; ++k) {
    cells[k / columns][k % columns] = values[(top[k % columns] + k / columns) % 2];
  }
  for (std::size_t spoilt = up_to(2); spoilt > 0; --spoilt) {
    cells[up_to(rows - 1)][up_to(columns - 1)] =
        input.ConsumeBool() ? input.ConsumeIntegral<Cell>() : values[up_to(1)];
  }

  if (chessboard::count_moves(cells) != chessboard::detail::plain_swaps(cells)) std::abort();
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming): the name is libFuzzer's.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  FuzzedDataProvider input(data, size);
  input.PickValueInArray({compare_paths<std::uint8_t>, compare_paths<std::int16_t>,
                          compare_paths<int>, compare_paths<std::uint64_t>})(input);
  return 0;
}
