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

  /// Whether each cell of `row`, XOR the cell above it, is `change`.
  [[nodiscard]] constexpr bool matches(const Cell* row, auto change) const {
    decltype(change) faults = 0;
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
    for (std::size_t k = 0; k < 4; ++k) kept_[k] = load(top + start_of(k));
  }

  [[nodiscard, gnu::target("avx2")]] bool matches(const Cell* row, auto change) const {
    const Vector changes = filled_with(change);
    Vector faults{};
#pragma GCC unroll 4
    for (std::size_t k = 0; k < 4; ++k) {
      if (!is_long || k % 3 == 0) faults |= load(row + start_of(k)) ^ kept_[k] ^ changes;
    }
    if constexpr (is_long) {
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

/// For two or more rows. A count needs two colours that `allows` takes.
constexpr int swaps_by_xor(const auto& rows, const auto& top, auto allows) {
  const auto has_length = [&](const auto& row) {
    return static_cast<std::size_t>(std::size(row)) == top.length;
  };
  const auto corner = top.top[0];
  using Bits = decltype(corner ^ corner);
  Bits in_any = 0;  // The bits that change in any opposite row, and in all of them.
  Bits in_all = ~in_any;
  Tally first_column{.length = 1};
  for (auto line = std::begin(rows); ++line != std::end(rows);) {
    const auto& row = *line;
    if (!has_length(row)) return no_board;
    const Bits change = *std::begin(row) ^ corner;
    if (!top.matches(&*std::begin(row), change)) {
      while (++line != std::end(rows)) {
        if (!has_length(*line)) return no_board;
      }
      return impossible;
    }
    first_column.add(change != 0);
    in_any |= change;
    in_all &= change | -static_cast<Bits>(change == 0);
  }
  // Row 0 and column 0 have decided every other cell, so a third value can only be there.
  const auto other = static_cast<decltype(corner)>(corner ^ in_any);
  Tally first_row;
  if (in_any != in_all || !allows(corner, other) || !top.count(corner, other, first_row)) {
    return impossible;
  }
  return swaps_for_both(first_row, first_column);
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
