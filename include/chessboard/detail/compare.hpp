// The passes over a row, which are nearly all of the work: plain, and then with vectors.
#pragma once

#include <chessboard/detail/grid.hpp>

#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <iterator>
#include <type_traits>
#include <utility>

namespace chessboard::detail {

/// A board's two values. The method never needs to know which is 1.
template <typename Cell>
struct Colours {
  Cell zero;
  Cell one;

  /// For integers: what each cell of a right row gives, XOR the cell above it in row 0.
  [[nodiscard]] constexpr auto change(bool is_opposite) const {
    return (zero ^ one) & -static_cast<decltype(+zero)>(is_opposite);
  }
};

/// All that the cost of a line, a row or a column, depends on.
struct Tally {
  std::size_t length = 0;
  std::size_t ones = 0;
  std::size_t ones_at_odd = 0;

  /// Appends a cell, with no branch for a processor to guess.
  constexpr void add(bool cell) {
    const auto one = static_cast<std::size_t>(cell);
    ones += one;
    ones_at_odd += one & length++;
  }
};

/// Row 0, to hold the other rows against. `Length` may be a constant.
template <typename Row, typename Length = std::size_t>
struct PlainTop {
  using Cell = CellOf<Row>;

  decltype(std::begin(std::declval<const Row&>())) top;
  Length length;

  /// Whether `row` is row 0, or if `is_opposite` is row 0 with the colours exchanged.
  [[nodiscard]] constexpr bool matches(const Row& row, const Colours<Cell>& colours,
                                       bool is_opposite) const {
    auto cell = std::begin(row);
    auto above = top;
    const std::size_t size = length;
    if constexpr (std::is_integral_v<Cell>) {
      // With no branch on a cell, a compiler may use vectors here too.
      const auto change = colours.change(is_opposite);
      decltype(+change) faults = 0;
#pragma GCC unroll 7
      for (std::size_t c = 0; c < size; ++c, ++cell, ++above) faults |= *cell ^ *above ^ change;
      return faults == 0;
    } else {
      for (std::size_t c = 0; c < size; ++c, ++cell, ++above) {
        const bool is_zero = (*above == colours.zero) != is_opposite;
        if (!(*cell == (is_zero ? colours.zero : colours.one))) return false;
      }
      return true;
    }
  }

  /// Counts row 0. False if it has a cell of neither colour.
  constexpr bool count(const Colours<Cell>& colours, Tally& tally) const {
    auto cell = top;
    const std::size_t size = length;
    unsigned strays = 0;
#pragma GCC unroll 7
    for (std::size_t c = 0; c < size; ++c, ++cell) {
      const bool is_one = !(*cell == colours.zero);
      strays |= static_cast<unsigned>(is_one) & static_cast<unsigned>(!(*cell == colours.one));
      tally.add(is_one);
    }
    return strays == 0;
  }
};

#if defined(__GNUC__) && defined(__x86_64__)
inline constexpr std::size_t vector_bytes = 32;

/// The same for integers, a vector at a time. A row fills one, and if `is_long` more than four.
template <typename Cell, bool is_long>
class VectorTop {
 public:
  const std::size_t length;

  [[gnu::target("avx2")]] VectorTop(const Cell* top, std::size_t cells)
      : length(cells), top_(top), last_(cells - lanes) {
#pragma GCC unroll 4
    for (std::size_t k = 0; k < 4; ++k) kept_[k] = load(top + start_of(k));
  }

  [[nodiscard, gnu::target("avx2")]] bool matches(const auto& row, const Colours<Cell>& colours,
                                                  bool is_opposite) const {
    const Cell* const cells = &*std::begin(row);
    const Vector change = filled_with(colours.change(is_opposite));
    Vector faults{};
#pragma GCC unroll 4
    for (std::size_t k = 0; k < 4; ++k) {
      if (!is_long || k % 3 == 0) faults |= load(cells + start_of(k)) ^ kept_[k] ^ change;
    }
    if constexpr (is_long) {
      // A load that straddles two cache lines costs twice as much.
      const std::size_t behind = reinterpret_cast<std::uintptr_t>(cells) / sizeof(Cell) % lanes;
#pragma GCC unroll 4
      for (std::size_t c = lanes - behind; c < last_; c += lanes) {
        faults |= load(cells + c) ^ load(top_ + c) ^ change;
      }
    }
    using Words [[gnu::vector_size(vector_bytes)]] = long long;
    return __builtin_ia32_ptestz256(reinterpret_cast<Words>(faults), ~Words{}) != 0;
  }

  [[gnu::target("avx2")]] bool count(const Colours<Cell>& colours, Tally& tally) const {
    // A mask has a bit for each byte, so this is 0xAAAAAAAA for bytes, and 0xF0F0F0F0 for ints.
    constexpr std::uint32_t odd_cells = ~(UINT32_MAX / ((1U << sizeof(Cell)) + 1));
    std::uint32_t coloured = UINT32_MAX;
    for (std::size_t c = 0; c < length; c += lanes) {
      const std::size_t start = c < last_ ? c : last_;
      const std::uint32_t zeros = mask_of(load(top_ + start) == filled_with(colours.zero));
      coloured &= zeros | mask_of(load(top_ + start) == filled_with(colours.one));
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

  const Cell* top_;
  std::size_t last_;
  Vector kept_[4];  // NOLINT(*-c-arrays): std::array drops the type's attributes.
};

/// With all of `work` in one AVX2 function, row 0 stays in registers.
template <bool is_long, typename Cell>
[[gnu::target("avx2"), gnu::flatten]] auto with_vectors(const Cell* top, std::size_t length,
                                                        auto work) {
  return work(VectorTop<Cell, is_long>(top, length));
}
#endif

inline constexpr std::size_t longest_short_row = 7;

/// A short row costs less than the set-up of its loops, which a constant length takes away.
template <std::size_t length, typename Row>
[[gnu::flatten]] constexpr auto with_constant(const Row& top, auto work) {
  return work(PlainTop<Row, std::integral_constant<std::size_t, length>>{std::begin(top), {}});
}

/// Calls `work` with `top`, which has a cell, in the form that this processor compares fastest.
template <std::size_t guess = 1, typename Row>
[[gnu::always_inline]] constexpr auto at_full_speed(const Row& top, auto work) {
  const std::size_t length = length_of(top);
  if constexpr (guess <= longest_short_row) {
    return length == guess ? with_constant<guess>(top, work) : at_full_speed<guess + 1>(top, work);
  } else {
#if defined(__GNUC__) && defined(__x86_64__)
    if constexpr (std::is_integral_v<CellOf<Row>> && sizeof(CellOf<Row>) <= 8 &&
                  std::contiguous_iterator<decltype(std::begin(top))>) {
      const std::size_t bytes = length * sizeof(CellOf<Row>);
      if (!std::is_constant_evaluated() && bytes >= vector_bytes &&
          __builtin_cpu_supports("avx2")) {
        return bytes > 4 * vector_bytes ? with_vectors<true>(&*std::begin(top), length, work)
                                        : with_vectors<false>(&*std::begin(top), length, work);
      }
    }
#endif
    return work(PlainTop<Row>{std::begin(top), length});
  }
}

}  // namespace chessboard::detail
