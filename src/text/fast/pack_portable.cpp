#include <chessboard/detail/pack.hpp>

#include <algorithm>
#include <cstring>

#include "text/fast/pack.hpp"

namespace chessboard::text {
namespace {

Word load(const char* bytes) {
  Word word = 0;
  std::memcpy(&word, bytes, sizeof word);
  return word;
}

bool matches(const RowLayout& layout, const char* text) {
  for (std::size_t k = 0; k < layout.length; k += sizeof(Word)) {
    if (((load(text + k) ^ load(&layout.text[k])) & load(&layout.fixed[k])) != 0) return false;
  }
  return true;
}

/// The lowest bits of `count` <= 64 bytes that stand `stride` apart. Later bits may be set too.
Word gather_bits(const char* digits, std::size_t stride, std::size_t count) {
  Word bits = 0;
  if (stride != 1) {
    for (std::size_t k = 0; k < count; ++k) bits |= static_cast<Word>(digits[k * stride] & 1) << k;
    return bits;
  }
  for (std::size_t k = 0; k < word_bits; k += sizeof(Word)) {
    bits |= detail::low_bits(load(digits + k)) << k;
  }
  return bits;
}

}  // namespace

std::size_t pack_rows_portable(const RowLayout& layout, const char* text, std::size_t rows,
                               Word* out) {
  for (std::size_t r = 0; r < rows; ++r, text += layout.length) {
    if (!matches(layout, text)) return r;
    for (std::size_t c = 0; c < layout.columns; c += word_bits) {
      const char* const digits = text + layout.first + c * layout.stride;
      *out++ = gather_bits(digits, layout.stride, std::min(word_bits, layout.columns - c));
    }
  }
  return rows;
}

}  // namespace chessboard::text
