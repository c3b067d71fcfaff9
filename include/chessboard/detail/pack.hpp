// Packing bytes into bits.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

namespace chessboard::detail {

/// The lowest bits of eight bytes that were loaded as one word, with the first byte's as bit 0.
constexpr std::uint64_t low_bits(std::uint64_t bytes) {
  // The product adds up eight shifted copies, which line the bits up in the top byte.
  constexpr std::uint64_t gather =
      std::endian::native == std::endian::little ? 0x0102'0408'1020'4080 : 0x8040'2010'0804'0201;
  return (bytes & 0x0101'0101'0101'0101) * gather >> 56;
}

/// Digit k becomes bit k. `strays` gains a bit if any digit is not 0 or 1.
inline std::uint64_t pack_digits(const std::array<std::uint8_t, 64>& digits,
                                 std::uint64_t& strays) {
  std::uint64_t word = 0;
#ifdef __SSE2__
  // Each top bit of a vector's bytes is taken in one step.
  const auto top_bits = [](__m128i bytes) {
    return static_cast<std::uint64_t>(_mm_movemask_epi8(bytes));
  };
  __m128i seen{};
#pragma GCC unroll 4
  for (std::size_t k = 0; k < digits.size(); k += sizeof seen) {
    const __m128i bytes = _mm_loadu_si128(reinterpret_cast<const __m128i*>(&digits[k]));
    seen = _mm_or_si128(seen, bytes);
    word |= top_bits(_mm_slli_epi64(bytes, 7)) << k;
  }
  strays |= top_bits(_mm_adds_epu8(seen, _mm_set1_epi8(126)));  // 2 or more reaches 128.
#else
  for (std::size_t k = 0; k < digits.size(); k += sizeof word) {
    std::uint64_t bytes = 0;
    std::memcpy(&bytes, &digits[k], sizeof bytes);
    strays |= bytes & ~std::uint64_t{0x0101'0101'0101'0101};
    word |= low_bits(bytes) << k;
  }
#endif
  return word;
}

}  // namespace chessboard::detail
