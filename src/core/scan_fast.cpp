// `scan_plain` at the speed of reading the cells. It narrows 32 ints at a time to one vector of
// bytes, and XORs that with the kind of row, row 0 or its complement, that it ought to be. In the
// OR of all those, bit 0 shows an odd rectangle, and any other bit a cell that is not 0 or 1.
#include "core/scan.hpp"

#if defined(__x86_64__) && defined(__GNUC__)

#include <immintrin.h>

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>

namespace chessboard {
namespace {

constexpr std::size_t lanes = fewest_fast_columns;
constexpr std::size_t block_cells = 4 * lanes;

[[gnu::target("avx2")]] __m256i load(const int* cells) {
  return _mm256_loadu_si256(reinterpret_cast<const __m256i*>(cells));
}

/// From 8 to 32 cells as bytes. With fewer than 32, loads overlap so that none goes past the end.
/// Packing saturates, so only 0 and 1 become 0 and 1; it shuffles too, but every row alike.
[[gnu::target("avx2")]] __m256i narrow(const int* row, std::size_t count) {
  const std::size_t last = count - lanes;
  return _mm256_packs_epi16(
      _mm256_packs_epi32(load(row), load(row + std::min(lanes, last))),
      _mm256_packs_epi32(load(row + std::min(2 * lanes, last)), load(row + last)));
}

/// One word can count ones at even places in its low half, and at odd places in its high half.
Tally from_halves(std::size_t length, std::uint64_t ones) {
  return {length, (ones & UINT32_MAX) + (ones >> 32), ones >> 32};
}

[[gnu::target("avx2")]] Tally tally(const std::vector<int>& row) {
  __m256i sums{};
  std::size_t c = 0;
  for (; c + lanes < row.size(); c += lanes) sums += load(&row[c]);
  const __m256i in_row = _mm256_cmpgt_epi32(_mm256_set1_epi32(static_cast<int>(row.size() - c)),
                                            _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7));
  sums += _mm256_maskload_epi32(&row[c], in_row);
  return from_halves(row.size(), static_cast<std::uint64_t>(sums[0] + sums[1] + sums[2] + sums[3]));
}

/// A wide board goes in strips, which keeps the memory constant. A narrow one is a single block,
/// and knowing so at compile time removes the inner loop.
template <bool is_wide>
[[gnu::target("avx2")]] int scan_avx2(const Cells& cells) {
  constexpr std::size_t strip_blocks = is_wide ? 128 : 1;
  const std::vector<int>& top = cells[0];
  const std::size_t columns = top.size();
  const std::size_t width = is_wide ? block_cells : columns;
  const std::size_t blocks = is_wide ? (columns - 1) / width + 1 : 1;
  const __m256i low_bits = _mm256_set1_epi8(1);
  __m256i kinds[2][strip_blocks];  // NOLINT(*-c-arrays): std::array drops the type's attributes.
  __m256i xors{};
  std::uint64_t ones_down = 0;

  for (std::size_t first = 0; first < blocks; first += strip_blocks) {
    const std::size_t last = std::min(strip_blocks, blocks - first) - 1;
    // A row's last block overlaps the one before.
    const auto start_of = [&](std::size_t b) {
      return std::min((first + b) * width, columns - width);
    };
    for (std::size_t b = 0; b <= last; ++b) {
      const __m256i kind = narrow(&top[start_of(b)], width) & low_bits;
      kinds[top[0] & 1][b] = kind;
      kinds[~top[0] & 1][b] = kind ^ low_bits;
    }
    ones_down = 0;
#pragma GCC unroll 2
    for (const std::vector<int>& row : cells) {
      if (row.size() != columns) return not_a_board;
      const auto start = static_cast<std::size_t>(row[0] & 1);
      const __m256i* const kind = kinds[start];
      for (std::size_t b = 0; b < last; ++b) {
        xors |= narrow(&row[(first + b) * width], width) ^ kind[b];
      }
      xors |= narrow(&row[start_of(last)], width) ^ kind[last];
      ones_down = std::rotl(ones_down + start, 32);  // The halves take turns.
    }
  }
  if (_mm256_testc_si256(low_bits, xors) == 0) return not_a_board;
  if (_mm256_testz_si256(xors, xors) == 0) return -1;
  if (cells.size() % 2 == 1) ones_down = std::rotl(ones_down, 32);
  return detail::total_cost(tally(top), from_halves(cells.size(), ones_down)).value_or(-1);
}

}  // namespace

int scan_fast(const Cells& cells) {
  if (!__builtin_cpu_supports("avx2")) return scan_plain(cells);
  return cells[0].size() > block_cells ? scan_avx2<true>(cells) : scan_avx2<false>(cells);
}

}  // namespace chessboard

#else

int chessboard::scan_fast(const Cells& cells) { return scan_plain(cells); }

#endif
