// Highway compiles this file once for each instruction set, and its last lines pick one.
#include <bit>
#include <cstdint>

#include "text/fast/pack.hpp"

#define HWY_IS_DEBUG_BUILD 0  // Highway's assertions need its library, which is not linked.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "text/fast/pack_vector.cpp"
#include <hwy/foreach_target.h>  // Must come before highway.h.

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace chessboard::text::HWY_NAMESPACE {

#if HWY_TARGET == HWY_SCALAR || HWY_TARGET == HWY_EMU128
constexpr PackRows pack_rows = pack_rows_portable;  // Emulated vectors are far slower than words.
#else
namespace hn = hwy::HWY_NAMESPACE;
using Bytes = hn::CappedTag<std::uint8_t, word_bits>;

HWY_INLINE hn::Vec<Bytes> load(const char* text) {
  return hn::LoadU(Bytes(), reinterpret_cast<const std::uint8_t*>(text));
}

/// One bit for each lane: which of the bytes that stand `Stride` apart are "1".
template <std::size_t Stride>
HWY_INLINE Word load_bits(const char* text) {
  const Bytes d;
  auto digits = load(text);
  if constexpr (Stride == 2) digits = hn::ConcatEven(d, load(text + hn::Lanes(d)), digits);
  if constexpr (Stride == 3) {
    auto unused = digits;
    hn::LoadInterleaved3(d, reinterpret_cast<const std::uint8_t*>(text), digits, unused, unused);
  }
  Word bits = 0;  // StoreMaskBits may write eight bytes, however few the lanes.
  hn::StoreMaskBits(d, hn::Eq(digits, hn::Set(d, '1')), reinterpret_cast<std::uint8_t*>(&bits));
  return bits;
}

/// A short row is treated as `word_bits` bytes long, so that its loops unroll into straight code.
template <std::size_t Stride, bool is_short = false>
std::size_t pack_strided(const RowLayout& layout, const char* text, std::size_t rows,
                         Word* HWY_RESTRICT out) {
  if (!is_short && layout.length <= word_bits)
    return pack_strided<Stride, true>(layout, text, rows, out);
  const Bytes d;
  const std::size_t length = is_short ? word_bits : layout.length;
  const std::size_t columns = is_short ? (word_bits + Stride - 1) / Stride : layout.columns;
  for (std::size_t r = 0; r < rows; ++r, text += layout.length) {
    auto changed = hn::Zero(d);
    for (std::size_t k = 0; k < length; k += hn::Lanes(d)) {
      changed = hn::OrAnd(changed, hn::Xor(load(text + k), load(&layout.text[k])),
                          load(&layout.fixed[k]));
    }
    if (!hn::AllTrue(d, hn::Eq(changed, hn::Zero(d)))) return r;
    for (std::size_t c = 0; c < columns; c += word_bits) {
      Word word = 0;
      for (std::size_t k = 0; k < word_bits && c + k < columns; k += hn::Lanes(d)) {
        word |= load_bits<Stride>(text + layout.first + (c + k) * Stride) << k;
      }
      *out++ = word;
    }
  }
  return rows;
}

std::size_t pack_rows(const RowLayout& layout, const char* text, std::size_t rows, Word* out) {
  if constexpr (std::endian::native == std::endian::little) {
    if (layout.stride == 1) return pack_strided<1>(layout, text, rows, out);  // 0110
    if (layout.stride == 2) return pack_strided<2>(layout, text, rows, out);  // 0,1
    if (layout.stride == 3) return pack_strided<3>(layout, text, rows, out);  // 0, 1
  }
  return pack_rows_portable(layout, text, rows, out);
}
#endif

}  // namespace chessboard::text::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace chessboard::text {

std::vector<PackRows> vector_kernels() {
  std::vector<PackRows> kernels;
#if HWY_ARCH_X86  // A processor that has the feature named has the rest of that target's too.
  if (__builtin_cpu_supports("avx512bw")) kernels.push_back(HWY_CHOOSE_AVX3(pack_rows));
  if (__builtin_cpu_supports("avx2")) kernels.push_back(HWY_CHOOSE_AVX2(pack_rows));
  if (__builtin_cpu_supports("ssse3")) kernels.push_back(HWY_CHOOSE_SSSE3(pack_rows));
  std::erase(kernels, nullptr);  // Those that this build leaves out.
#endif
  kernels.push_back(HWY_STATIC_DISPATCH(pack_rows));  // What the compiler assumes, such as NEON.
  return kernels;
}

const PackRows pack_rows_vector = vector_kernels().front();

}  // namespace chessboard::text
#endif
