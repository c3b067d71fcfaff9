// THE TUNING, for rows of integers. Delete it, down to its end, and only the speed changes.
//
// A right row, XOR row 0, has the same number in every cell. So the rows are compared with no
// branch on a cell, and the two colours are not needed until all of them have passed.
#pragma once

#include <chessboard/detail/method.hpp>

#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <iterator>
#include <type_traits>
#include <utility>

namespace chessboard::detail {

/// Row 0, to hold the other rows against. `Length` may be a constant.
template <typename Cell, typename Length = std::size_t>
struct ScalarTop {
  const Cell* top;
  Length length;

  /// Whether each cell of `row`, XOR the cell above it, gives the same number.
  [[nodiscard]] constexpr bool matches(const Cell* row) const {
    const auto change = row[0] ^ top[0];
    decltype(+change) faults = 0;
    const std::size_t size = length;
#pragma GCC unroll 7
    for (std::size_t c = 1; c < size; ++c) faults |= row[c] ^ top[c] ^ change;
    return faults == 0;
  }

  /// Counts row 0. False if it has a cell of neither colour.
  constexpr bool count(Cell zero, Cell one, Tally& tally) const {
    unsigned strays = 0;
    const std::size_t size = length;
    tally.add(false);
#pragma GCC unroll 7
    for (std::size_t c = 1; c < size; ++c) {
      strays |= static_cast<unsigned>(top[c] != zero) & static_cast<unsigned>(top[c] != one);
      tally.add(top[c] != zero);
    }
    return strays == 0;
  }
};

#if defined(__GNUC__) && defined(__x86_64__)
inline constexpr std::size_t vector_bytes = 32;

/// The same, a vector at a time. A row fills one, and if `is_long` more than four.
template <typename Cell, bool is_long>
class VectorTop {
 public:
  const Cell* const top;
  const std::size_t length;

  [[gnu::target("avx2")]] VectorTop(const Cell* cells, std::size_t count)
      : top(cells), length(count), last_(count - lanes) {
#pragma GCC unroll 4
    for (std::size_t k = 0; k < 4; ++k) kept_[k] = load(top + start_of(k)) ^ filled_with(top[0]);
  }

  [[nodiscard, gnu::target("avx2")]] bool matches(const Cell* row) const {
    const Vector first = filled_with(row[0]);
    Vector faults{};
#pragma GCC unroll 4
    for (std::size_t k = 0; k < 4; ++k) {
      if (!is_long || k % 3 == 0) faults |= load(row + start_of(k)) ^ kept_[k] ^ first;
    }
    if constexpr (is_long) {
      const Vector changes = first ^ filled_with(top[0]);
      // A load that straddles two cache lines costs twice as much.
      const std::size_t behind = reinterpret_cast<std::uintptr_t>(row) / sizeof(Cell) % lanes;
#pragma GCC unroll 4
      for (std::size_t c = lanes - behind; c < last_; c += lanes) {
        faults |= load(row + c) ^ load(top + c) ^ changes;
      }
    }
    using Words [[gnu::vector_size(vector_bytes)]] = long long;
    const auto words = reinterpret_cast<Words>(faults);
    return __builtin_ia32_ptestz256(words, words) != 0;
  }

  [[gnu::target("avx2")]] bool count(Cell zero, Cell one, Tally& tally) const {
    // A mask has a bit for each byte, so this is 0xAAAAAAAA for bytes, and 0xF0F0F0F0 for ints.
    constexpr std::uint32_t odd_cells = ~(UINT32_MAX / ((1U << sizeof(Cell)) + 1));
    std::uint32_t coloured = UINT32_MAX;
    for (std::size_t c = 0; c < length; c += lanes) {
      const std::size_t start = c < last_ ? c : last_;
      const std::uint32_t zeros = mask_of(load(top + start) == filled_with(zero));
      coloured &= zeros | mask_of(load(top + start) == filled_with(one));
      const std::uint32_t ones = ~zeros >> ((c - start) * sizeof(Cell));
      tally.ones += static_cast<std::size_t>(std::popcount(ones)) / sizeof(Cell);
      tally.ones_at_odd += static_cast<std::size_t>(std::popcount(ones & odd_cells)) / sizeof(Cell);
    }
    tally.length = length;
    return coloured == UINT32_MAX;
  }

 private:
  using Lane = std::make_signed_t<std::conditional_t<sizeof(Cell) == 1, char, Cell>>;
  using Vector [[gnu::vector_size(vector_bytes)]] = Lane;
  static constexpr std::size_t lanes = vector_bytes / sizeof(Cell);

  [[gnu::target("avx2")]] static Vector filled_with(auto cell) {
    return Vector{} + static_cast<Lane>(cell);
  }
  [[gnu::target("avx2")]] static Vector load(const Cell* cells) {
    Vector vector;
    std::memcpy(&vector, cells, vector_bytes);
    return vector;
  }
  [[gnu::target("avx2")]] static std::uint32_t mask_of(Vector vector) {
    using Bytes [[gnu::vector_size(vector_bytes)]] = char;
    return static_cast<std::uint32_t>(__builtin_ia32_pmovmskb256(reinterpret_cast<Bytes>(vector)));
  }
  /// Vectors may overlap, so four cover a short row with no loop, and the two ends of a long one.
  [[nodiscard]] std::size_t start_of(std::size_t k) const {
    return k < 3 && k * lanes < last_ ? k * lanes : last_;
  }

  std::size_t last_;
  Vector kept_[4];  // NOLINT(*-c-arrays): std::array drops the type's attributes.
};

/// With all of `work` in one AVX2 function, row 0 stays in registers.
template <bool is_long, typename Cell>
[[gnu::target("avx2"), gnu::flatten]] int with_vectors(const Cell* top, std::size_t length,
                                                       auto work) {
  return work(VectorTop<Cell, is_long>(top, length));
}
#endif

/// A short row costs less than the set-up of its loops, which a constant `Length` takes away.
template <typename Cell, typename Length>
[[gnu::flatten, gnu::noinline]] constexpr int with_scalars(const Cell* top, Length length,
                                                           auto work) {
  return work(ScalarTop<Cell, Length>{top, length});
}

/// Calls `work` with row 0 in the form that this processor compares fastest.
template <std::size_t guess = 2, typename Cell>
[[gnu::always_inline]] constexpr int at_full_speed(const Cell* top, std::size_t length, auto work) {
  if constexpr (guess <= 7) {
    return length == guess ? with_scalars(top, std::integral_constant<std::size_t, guess>(), work)
                           : at_full_speed<guess + 1>(top, length, work);
  } else {
#if defined(__GNUC__) && defined(__x86_64__)
    const std::size_t bytes = length * sizeof(Cell);
    if (!std::is_constant_evaluated() && bytes >= vector_bytes && __builtin_cpu_supports("avx2")) {
      return bytes > 4 * vector_bytes ? with_vectors<true>(top, length, work)
                                      : with_vectors<false>(top, length, work);
    }
#endif
    return with_scalars(top, length, work);
  }
}

/// For two or more rows, of which the first has a cell. A count needs colours that `allows` takes.
constexpr int swaps_by_xor(const auto& rows, const auto& top, auto allows) {
  const auto has_length = [&](const auto& row) {
    return static_cast<std::size_t>(std::size(row)) == top.length;
  };
  const auto zero = top.top[0];
  using Bits = std::make_unsigned_t<decltype(+zero)>;
  Bits changed = 0;
  Bits below_least = ~changed;  // One less than the least change that is not 0.
  std::size_t ones = 0;
  std::size_t like_last = 0;  // The ones in this row, two rows up, four rows up, and so on.
  const auto end = std::end(rows);
  auto line = std::begin(rows);
  for (++line; line != end; ++line) {
    const auto& row = *line;
    if (!has_length(row)) return no_board;
    if (!top.matches(&*std::begin(row))) [[unlikely]] {
      while (++line != end && has_length(*line)) continue;
      return line == end ? impossible : no_board;
    }
    const auto change = static_cast<Bits>(*std::begin(row) ^ zero);
    changed |= change;
    below_least = change - 1 < below_least ? change - 1 : below_least;
    ones += static_cast<std::size_t>(change != 0);
    like_last = ones - like_last;
  }

  // Row 0 and column 0 have decided every other cell, so a third value can only be there.
  const auto one = static_cast<decltype(zero)>(static_cast<Bits>(zero) ^ changed);
  Tally first_row;
  if (below_least != changed - 1 || !allows(zero, one) || !top.count(zero, one, first_row)) {
    return impossible;
  }
  const auto height = static_cast<std::size_t>(std::size(rows));
  return swaps_for_both(first_row, {height, ones, height % 2 == 0 ? like_last : ones - like_last});
}

template <typename Iterator>
concept OverIntegers =
    std::contiguous_iterator<Iterator> && std::is_integral_v<std::iter_value_t<Iterator>> &&
    sizeof(std::iter_value_t<Iterator>) <= 8;

/// Where it fits, this is chosen over the method's own.
template <typename Rows>
  requires requires(
      const std::remove_cvref_t<decltype(*std::begin(std::declval<const Rows&>()))>& row) {
    { std::begin(row) } -> OverIntegers;
  }
constexpr int fewest_swaps(const Rows& rows) {
  if (std::size(rows) < 2 || std::size(*std::begin(rows)) == 0) return plain_swaps(rows);
  const auto& first = *std::begin(rows);
  const auto length = static_cast<std::size_t>(std::size(first));
  return at_full_speed(&*std::begin(first), length, [&rows](const auto& top) {
    return swaps_by_xor(rows, top, [](auto, auto) { return true; });
  });
}

}  // namespace chessboard::detail
// END OF THE TUNING
