// Kernels that turn rows of text, all laid out alike, into bits.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "core/bits.hpp"

namespace chessboard::text {

/// The text of a row with its cells left open. Cell `c` is the digit at `first + c * stride`.
struct RowLayout {
  std::string text;   ///< Followed by Source::padding spare bytes, as `fixed` is.
  std::string fixed;  ///< The bits of `text` that must match: all but each cell's lowest.
  std::size_t length = 0;
  std::size_t first = 0;
  std::size_t stride = 1;
  std::size_t columns = 0;
};

/// Packs up to `rows` rows of `text` into `out`, and returns how many matched `layout`.
/// It may load Source::padding bytes past the last row.
using PackRows = std::size_t (*)(const RowLayout& layout, const char* text, std::size_t rows,
                                 Word* out);

/// Works eight bytes at a time, on any machine.
std::size_t pack_rows_portable(const RowLayout& layout, const char* text, std::size_t rows,
                               Word* out);

/// The kernels that this processor can run, widest first. Not in the WebAssembly build.
std::vector<PackRows> vector_kernels();
extern const PackRows pack_rows_vector;  ///< The first of those.

}  // namespace chessboard::text
