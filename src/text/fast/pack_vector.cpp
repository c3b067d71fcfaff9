// Highway compiles this file once for each instruction set, and picks one at run time.
#include <bit>
#include <cstdint>

#include "text/fast/pack.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "text/fast/pack_vector.cpp"
#include <hwy/foreach_target.h>  // Must come before highway.h.

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace chessboard::text::HWY_NAMESPACE {

#if HWY_TARGET == HWY_SCALAR || HWY_TARGET == HWY_EMU128

// Emulated vectors are far slower than plain 64-bit words.
std::size_t pack_rows(const RowLayout& layout, const char* text, std::size_t rows, Word* out) {
  return pack_rows_portable(layout, text, rows, out);
}

#else

namespace hn = hwy::HWY_NAMESPACE;
using Bytes = hn::CappedTag<std::uint8_t, word_bits>;

HWY_INLINE const std::uint8_t* as_bytes(const char* text) {
  return reinterpret_cast<const std::uint8_t*>(text);
}

/// One vector of bytes that stand `Stride` apart.
template <std::size_t Stride>
HWY_INLINE hn::Vec<Bytes> load_digits(const std::uint8_t* digits) {
  const Bytes d;
  if constexpr (Stride == 1) {
    return hn::LoadU(d, digits);
  } else if constexpr (Stride == 2) {
    return hn::ConcatEven(d, hn::LoadU(d, digits + hn::Lanes(d)), hn::LoadU(d, digits));
  } else {
    hn::Vec<Bytes> cells;
    hn::Vec<Bytes> unused;
    hn::LoadInterleaved3(d, digits, cells, unused, unused);
    return cells;
  }
}

template <std::size_t Stride>
std::size_t pack_strided(const RowLayout& layout, const std::uint8_t* text, std::size_t rows,
                         Word* out) {
  const Bytes d;
  const std::size_t lanes = hn::Lanes(d);
  // Local copies, because a store through `bits` could otherwise change the layout.
  const std::uint8_t* const expected = as_bytes(layout.text.data());
  const std::uint8_t* const fixed = as_bytes(layout.fixed.data());
  const std::size_t length = layout.length;
  const std::size_t first = layout.first;
  const std::size_t columns = layout.columns;

  for (std::size_t r = 0; r < rows; ++r, text += length, out += words_for(columns)) {
    for (std::size_t k = 0; k < length; k += lanes) {
      const auto changed = hn::Xor(hn::LoadU(d, text + k), hn::LoadU(d, expected + k));
      if (!hn::AllTrue(d, hn::Eq(hn::And(changed, hn::LoadU(d, fixed + k)), hn::Zero(d)))) return r;
    }
    auto* const bits = reinterpret_cast<std::uint8_t*>(out);
    for (std::size_t c = 0; c < columns; c += lanes) {
      const auto digits = load_digits<Stride>(text + first + c * Stride);
      hn::StoreMaskBits(d, hn::Eq(digits, hn::Set(d, '1')), bits + c / 8);
    }
  }
  return rows;
}

std::size_t pack_rows(const RowLayout& layout, const char* text, std::size_t rows, Word* out) {
  if constexpr (std::endian::native == std::endian::little) {
    if (layout.stride == 1) return pack_strided<1>(layout, as_bytes(text), rows, out);  // 0110
    if (layout.stride == 2) return pack_strided<2>(layout, as_bytes(text), rows, out);  // 0,1
    if (layout.stride == 3) return pack_strided<3>(layout, as_bytes(text), rows, out);  // 0, 1
  }
  return pack_rows_portable(layout, text, rows, out);
}

#endif

}  // namespace chessboard::text::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace chessboard::text {

HWY_EXPORT(pack_rows);

std::size_t pack_rows_vector(const RowLayout& layout, const char* text, std::size_t rows,
                             Word* out) {
  return HWY_DYNAMIC_DISPATCH(pack_rows)(layout, text, rows, out);
}

}  // namespace chessboard::text
#endif
