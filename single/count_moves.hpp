// chessboard's count_moves and rows_of in one file. MIT licence. Made by scripts/single-header.
#ifndef CHESSBOARD_SINGLE_COUNT_MOVES_HPP
#define CHESSBOARD_SINGLE_COUNT_MOVES_HPP

// What counts as a grid, a row and a cell.

#include <array>
#include <cstddef>
#include <iterator>
#include <string_view>
#include <type_traits>
#include <utility>

namespace chessboard::detail {

/// A sized range of sized ranges.
template <typename Rows>
concept Grid =
    requires(const Rows& rows, const std::remove_cvref_t<decltype(*std::begin(rows))>& row) {
      std::size(rows);
      std::size(row);
      *std::begin(row) == *std::begin(row);
    };

template <typename Row>
using CellOf = std::iter_value_t<decltype(std::begin(std::declval<const Row&>()))>;

template <typename Row>
constexpr const Row& cells_in(const Row& row) {
  return row;
}

/// The NUL that ends a row such as "0110" or "BW" is no cell. In a row of small numbers it is one.
constexpr std::string_view cells_in_chars(std::string_view row) {
  const bool is_text = !row.empty() && row[0] >= ' ' && row[0] <= '~';
  return is_text ? row.substr(0, row.find('\0')) : row;
}

template <std::size_t size>
constexpr std::string_view cells_in(const char (&row)[size]) {  // NOLINT(*-c-arrays)
  return cells_in_chars({row, size});
}

template <std::size_t size>
constexpr std::string_view cells_in(const std::array<char, size>& row) {
  return cells_in_chars({row.data(), size});
}

constexpr std::size_t length_of(const auto& row) {
  return static_cast<std::size_t>(std::size(row));
}

}  // namespace chessboard::detail
// The passes over a row, which are nearly all of the work: plain, and then with vectors.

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

#include <optional>

namespace chessboard {

/// What `count_moves` found: a count, -1 for an impossible board, or no number for what is not a
/// board. It has no `<`, since an impossible board takes neither few moves nor many.
class Moves {
 public:
  /// Not a board.
  constexpr Moves() noexcept = default;
  /// A count, or -1.
  constexpr explicit Moves(int number) noexcept : number_(number) {}

  /// False if there was no cell, or if the rows differ in length.
  [[nodiscard]] constexpr bool is_board() const noexcept { return number_ >= -1; }
  [[nodiscard]] constexpr bool has_value() const noexcept { return number_ >= 0; }
  constexpr explicit operator bool() const noexcept { return has_value(); }

  /// There must be a count.
  constexpr int operator*() const noexcept { return number_; }
  [[nodiscard]] constexpr int value() const { return std::optional<int>(*this).value(); }
  [[nodiscard]] constexpr int value_or(int otherwise) const noexcept {
    return has_value() ? number_ : otherwise;
  }
  constexpr operator std::optional<int>() const noexcept {
    return has_value() ? std::optional(number_) : std::nullopt;
  }

  constexpr bool operator==(const Moves&) const noexcept = default;
  constexpr bool operator==(int number) const noexcept { return is_board() && number_ == number; }
  constexpr bool operator==(const std::optional<int>& count) const noexcept {
    return count ? *this == *count : !has_value();
  }

 private:
  int number_ = -2;
};

}  // namespace chessboard
// The whole method, in one page. docs/algorithm.md has the proof.
//
// In a chessboard, every row is row 0 or its opposite, and no swap changes that. If it holds,
// the board is a chessboard as soon as row 0 and column 0 alternate. Column swaps put row 0 in
// order, and row swaps column 0, so the two costs add.

#include <cstddef>
#include <iterator>
#include <optional>

namespace chessboard {
namespace detail {

/// An alternating pattern, and the swaps that a line needs to reach it.
struct Target {
  bool starts_with_one = false;
  std::size_t swaps = 0;
};

/// The cheaper pattern that swaps can make, or nothing if the line is unbalanced.
constexpr std::optional<Target> best_target(const Tally& line) {
  // Swaps keep the number of ones, so at odd length at most one pattern fits.
  const bool fits_0101 = line.ones == line.length / 2;
  const bool fits_1010 = line.ones == (line.length + 1) / 2;
  if (!fits_0101 && !fits_1010) return std::nullopt;

  // A swap moves at most one misplaced 1, and there is a misplaced 0 to pair with each.
  const std::size_t to_0101 = line.ones - line.ones_at_odd;
  const std::size_t to_1010 = line.ones_at_odd;
  const bool starts_with_one = fits_0101 && fits_1010 ? to_1010 < to_0101 : fits_1010;
  return Target{starts_with_one, starts_with_one ? to_1010 : to_0101};
}

/// The corner's value, and the first other one.
template <Grid Rows>
constexpr auto colours_of(const Rows& rows) {
  using Cell = CellOf<decltype(cells_in(*std::begin(rows)))>;
  const Cell zero = *std::begin(cells_in(*std::begin(rows)));
  for (const auto& row : rows) {
    for (const auto& cell : cells_in(row)) {
      if (!(cell == zero)) return Colours<Cell>{zero, cell};
    }
  }
  return Colours<Cell>{zero, zero};
}

/// Whether the `count` rows after `row` have this length.
constexpr bool have_length(auto row, std::size_t count, std::size_t length) {
  std::size_t faults = 0;
#pragma GCC unroll 4
  for (std::size_t k = 0; k < count; ++k) faults |= length_of(cells_in(*++row)) ^ length;
  return faults == 0;
}

/// `top` holds row 0, whose first cell is `colours.zero`.
constexpr Moves fewest_swaps(const Grid auto& rows, const auto& top, const auto colours) {
  Tally first_column{.length = 1};
  for (auto line = std::begin(rows); ++line != std::end(rows);) {
    const auto& held = *line;  // A view may make each row only for the moment.
    const auto& row = cells_in(held);
    if (length_of(row) != top.length) return {};
    const bool is_opposite = !(*std::begin(row) == colours.zero);
    if (!top.matches(row, colours, is_opposite)) [[unlikely]] {
      // A later row may still show that this is no board.
      const std::size_t later = length_of(rows) - first_column.length - 1;
      return have_length(line, later, top.length) ? Moves(-1) : Moves();
    }
    first_column.add(is_opposite);
  }
  // Row 0 has decided every other cell, so a third value can only be there.
  Tally first_row;
  if (!top.count(colours, first_row)) return Moves(-1);
  const auto across = best_target(first_row);
  const auto down = best_target(first_column);
  return Moves(across && down ? static_cast<int>(across->swaps + down->swaps) : -1);
}

}  // namespace detail

/// The fewest row and column swaps that make `rows` a chessboard, or -1 if none do. Its cells are
/// any two values that `==` tells apart; with a third, no swaps do. What is empty or ragged gets no
/// number. O(mn) time.
template <detail::Grid Rows>
[[nodiscard]] constexpr Moves count_moves(const Rows& rows) noexcept {
  if (std::size(rows) == 0) return {};
  const auto& first = *std::begin(rows);
  if (std::size(detail::cells_in(first)) == 0) return {};
  return detail::at_full_speed(detail::cells_in(first), [&rows](const auto& top) {
    return detail::fewest_swaps(rows, top, detail::colours_of(rows));
  });
}

}  // namespace chessboard

#include <cstddef>
#include <span>

namespace chessboard {
namespace detail {

/// A flat buffer's rows. It is its own iterator.
template <typename Cell>
struct FlatRows {
  using value_type = std::span<const Cell>;
  using difference_type = std::ptrdiff_t;

  const Cell* cells = nullptr;
  std::size_t rows = 0;
  std::size_t columns = 0;
  std::size_t stride = 0;
  std::size_t row = 0;

  [[nodiscard]] constexpr std::size_t size() const { return rows; }
  [[nodiscard]] constexpr FlatRows begin() const { return *this; }
  [[nodiscard]] constexpr FlatRows end() const { return {cells, rows, columns, stride, rows}; }

  constexpr value_type operator*() const { return {cells + row * stride, columns}; }
  constexpr FlatRows& operator++() {
    ++row;
    return *this;
  }
  constexpr FlatRows operator++(int) { return {cells, rows, columns, stride, row++}; }
  constexpr bool operator==(const FlatRows& other) const { return row == other.row; }
};

}  // namespace detail

/// A flat buffer as a grid, with no copy. Row r starts at `cells[r * stride]`.
template <typename Cell>
[[nodiscard]] constexpr auto rows_of(const Cell* cells, std::size_t rows, std::size_t columns,
                                     std::size_t stride) noexcept {
  return detail::FlatRows<Cell>{cells, rows, columns, stride};
}

template <typename Cell>
[[nodiscard]] constexpr auto rows_of(const Cell* cells, std::size_t rows,
                                     std::size_t columns) noexcept {
  return rows_of(cells, rows, columns, columns);
}

}  // namespace chessboard

#endif
