// chessboard's count_moves and rows_of in one file. MIT licence. Made by scripts/single-header.
// It has three parts: the method, the tuning and the interface.
#ifndef CHESSBOARD_SINGLE_COUNT_MOVES_HPP
#define CHESSBOARD_SINGLE_COUNT_MOVES_HPP

// THE METHOD: the fewest row and column swaps that make a board a chessboard.
//
// 1. In a chessboard, every row is row 0 or its opposite. No swap changes that, so a board
//    without it is impossible.
// 2. A board with it is a chessboard as soon as row 0 and column 0 alternate.
// 3. Only column swaps put row 0 in order, and only row swaps column 0. A swap of the other kind
//    at most turns the whole line into its opposite, which costs the same. So the two costs add.

#include <cstddef>
#include <iterator>
#include <optional>

namespace chessboard::detail {

inline constexpr int impossible = -1;
inline constexpr int no_board = -2;

/// All that the cost of a line, a row or a column, depends on.
struct Tally {
  std::size_t length = 0;
  std::size_t ones = 0;
  std::size_t ones_at_odd = 0;

  constexpr void add(bool cell) {
    const auto one = static_cast<std::size_t>(cell);
    ones += one;
    ones_at_odd += one * (length % 2);
    ++length;
  }
};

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

constexpr int swaps_for_both(const Tally& first_row, const Tally& first_column) {
  const auto across = best_target(first_row);
  const auto down = best_target(first_column);
  return across && down ? static_cast<int>(across->swaps + down->swaps) : impossible;
}

/// The first cell that is not `value`, or `value` if there is none.
template <typename Cell>
constexpr Cell other_than(const Cell& value, const auto& rows) {
  for (const auto& row : rows) {
    for (const auto& cell : row) {
      if (!(cell == value)) return cell;
    }
  }
  return value;
}

constexpr int plain_swaps(const auto& rows) {
  if (std::size(rows) == 0) return no_board;
  const auto& top = *std::begin(rows);
  for (const auto& row : rows) {
    if (std::size(row) == 0 || std::size(row) != std::size(top)) return no_board;
  }

  // It does not matter which colour is which, so call the corner's 0.
  const std::iter_value_t<decltype(std::begin(top))> zero = *std::begin(top);
  const auto one = other_than(zero, rows);

  Tally first_row;
  for (const auto& cell : top) first_row.add(!(cell == zero));

  Tally first_column;
  for (const auto& row : rows) {
    const bool is_opposite = !(*std::begin(row) == zero);
    first_column.add(is_opposite);
    auto above = std::begin(top);
    for (const auto& cell : row) {
      const bool is_zero = (*above == zero) != is_opposite;
      if (!(cell == (is_zero ? zero : one))) return impossible;
      ++above;
    }
  }
  return swaps_for_both(first_row, first_column);
}

template <typename Rows>
constexpr int fewest_swaps(const Rows& rows) {
  return plain_swaps(rows);
}

}  // namespace chessboard::detail
// THE TUNING, for rows of integers. Delete it, down to its end, and only the speed changes.
//
// A right row, XOR row 0, has the same number in every cell. So the rows are compared with no
// branch on a cell, and the two colours are not needed until all of them have passed.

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
// THE INTERFACE. What counts as a grid, a row and a cell.

#include <array>
#include <cstddef>
#include <iterator>
#include <string_view>
#include <type_traits>
#include <utility>

namespace chessboard::detail {

template <typename Rows>
using RowOf = std::remove_cvref_t<decltype(*std::begin(std::declval<const Rows&>()))>;

/// A sized range of sized ranges, which can be read through `const`.
template <typename Rows>
concept Grid = requires(const Rows& rows, const RowOf<Rows>& row) {
  std::size(rows);
  std::size(row);
  *std::begin(row) == *std::begin(row);
};

template <typename Cell>
concept Character =
    std::is_same_v<Cell, char> || std::is_same_v<Cell, wchar_t> || std::is_same_v<Cell, char8_t> ||
    std::is_same_v<Cell, char16_t> || std::is_same_v<Cell, char32_t>;

template <typename Row>
inline constexpr bool may_hold_text = std::is_array_v<Row> && Character<std::remove_extent_t<Row>>;
template <Character Cell, std::size_t size>
inline constexpr bool may_hold_text<std::array<Cell, size>> = true;

/// Whether a NUL in these arrays ends a row, as in {"BW", "WB"}. It is a cell if it stands beside
/// small numbers, or if it is one of just two values and the other follows it in some row.
constexpr bool holds_text(const auto& rows) {
  std::remove_cvref_t<decltype((*std::begin(rows))[0])> letter = 0;
  bool follows_nul = false;
  for (const auto& row : rows) {
    bool has_ended = false;
    for (const auto cell : row) {
      has_ended = has_ended || cell == 0;
      if (cell == 0) continue;
      if (letter != 0 && cell != letter) return true;
      if (cell < ' ' || (sizeof cell == 1 && cell > '~')) return false;
      letter = cell;
      follows_nul = follows_nul || has_ended;
    }
  }
  return letter != 0 && !follows_nul;
}

/// Arrays of characters, each up to its NUL.
template <typename Rows>
struct TextRows {
  struct Iterator {
    decltype(std::begin(std::declval<const Rows&>())) row;

    constexpr auto operator*() const {
      const std::basic_string_view text(std::data(*row), std::size(*row));
      return text.substr(0, text.find(typename decltype(text)::value_type()));
    }
    constexpr Iterator& operator++() {
      ++row;
      return *this;
    }
    constexpr bool operator==(const auto& end) const { return row == end; }
  };

  const Rows& rows;

  [[nodiscard]] constexpr auto size() const { return std::size(rows); }
  [[nodiscard]] constexpr Iterator begin() const { return {std::begin(rows)}; }
  [[nodiscard]] constexpr auto end() const { return std::end(rows); }
};

/// Calls `work` with the cells of `rows`, which are all of its values unless it holds text.
template <typename Rows>
constexpr auto with_cells(const Rows& rows, auto work) {
  using Cell = std::decay_t<decltype(*std::begin(std::declval<const RowOf<Rows>&>()))>;
  static_assert(
      !std::is_pointer_v<Cell> || !Character<std::remove_cv_t<std::remove_pointer_t<Cell>>>,
      "cells that point to text would be compared by address; use std::string_view");
  if constexpr (may_hold_text<RowOf<Rows>>) {
    if (holds_text(rows)) return work(TextRows<Rows>{rows});
  }
  return work(rows);
}

}  // namespace chessboard::detail

#include <concepts>
#include <iosfwd>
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
  [[nodiscard]] constexpr bool is_board() const noexcept { return number_ > detail::no_board; }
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
  /// It would take `false` for 0 moves. Use `if (moves)`.
  bool operator==(std::same_as<bool> auto) const = delete;

  template <typename Char, typename Traits>
  friend std::basic_ostream<Char, Traits>& operator<<(std::basic_ostream<Char, Traits>& out,
                                                      const Moves& moves) {
    return moves.is_board() ? out << moves.number_ : out << "not a board";
  }

 private:
  int number_ = detail::no_board;
};

}  // namespace chessboard

namespace chessboard {

/// The fewest row and column swaps that make `rows` a chessboard, or -1 if none do. Its cells are
/// any two values that `==` tells apart; with a third, no swaps do. What is empty or ragged gets no
/// number. O(mn) time.
template <detail::Grid Rows>
[[nodiscard]] constexpr Moves count_moves(const Rows& rows) noexcept {
  return Moves(
      detail::with_cells(rows, [](const auto& cells) { return detail::fewest_swaps(cells); }));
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
