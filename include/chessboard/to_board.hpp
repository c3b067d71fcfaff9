#pragma once

#include <chessboard/board.hpp>
#include <chessboard/detail/grid.hpp>
#include <chessboard/detail/pack.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <iterator>
#include <optional>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

namespace chessboard {
namespace detail {

// These throw std::invalid_argument. They are compiled apart, so that this header holds no throw.
[[noreturn]] void refuse_no_rows();
[[noreturn]] void refuse_row(std::size_t row, std::size_t length, std::size_t columns);
[[noreturn]] void refuse_cell(std::size_t row, std::size_t column, const std::string& found);
[[noreturn]] void refuse_third_value(std::size_t row, std::size_t column);

/// 0, 1, or more for what is neither.
template <typename Cell>
constexpr std::uint8_t digit_of(const Cell& cell) {
  if constexpr (Character<Cell>) {
    const auto digit = cell >= '0' ? cell - '0' : +cell;
    return sizeof(Cell) == 1 ? static_cast<std::uint8_t>(digit) : digit_of(digit);
  } else if constexpr (sizeof(Cell) == 1) {
    return static_cast<std::uint8_t>(cell);
  } else {
    return static_cast<std::uint8_t>((cell != 0 ? 1 : 0) + (cell != 0 && cell != 1 ? 1 : 0));
  }
}

/// The next `count` cells, at most 64, as bits. `strays` gains a bit for any that is not 0 or 1.
template <typename Iterator>
inline std::uint64_t pack_word(Iterator& cell, auto count, std::uint64_t& strays) {
  std::array<std::uint8_t, 64> digits{};
  for (std::size_t k = 0; k < count; ++k, ++cell) digits[k] = digit_of(*cell);
  return pack_digits(digits, strays);
}

template <typename Row>
void refuse_stray(const Row& row, std::size_t index) {
  std::size_t column = 0;
  for (const auto& cell : row) {
    if (digit_of(cell) > 1) {
      const bool is_letter = std::is_same_v<decltype(cell), const char&> && +cell >= ' ';
      refuse_cell(
          index, column,
          is_letter ? std::string{'\'', static_cast<char>(cell), '\''} : std::to_string(+cell));
    }
    ++column;
  }
}

/// `add_row` gets each row, its index, and the words to add its cells to.
Board pack_rows(const auto& rows, auto add_row) {
  if (std::size(rows) == 0) refuse_no_rows();
  const auto columns = static_cast<std::size_t>(std::size(*std::begin(rows)));
  std::vector<std::uint64_t> words;
  words.reserve(static_cast<std::size_t>(std::size(rows)) * ((columns + 63) / 64));
  std::size_t index = 0;
  for (const auto& row : rows) {
    const auto length = static_cast<std::size_t>(std::size(row));
    if (length != columns || length == 0) refuse_row(index, length, columns);
    add_row(row, index++, words);
  }
  return Board::from_packed(columns, std::move(words));
}

}  // namespace detail

/// A copy of any sized range of sized ranges whose cells are 0, 1, a bool, '0' or '1'.
/// Throws std::invalid_argument, naming the place, if it is empty, ragged or holds anything else.
template <detail::Grid Rows>
[[nodiscard]] Board to_board(const Rows& rows) {
  const auto add_row = [](const auto& row, std::size_t index, std::vector<std::uint64_t>& words) {
    constexpr std::integral_constant<std::size_t, 64> whole_word;
    const auto length = static_cast<std::size_t>(std::size(row));
    auto cell = std::begin(row);
    std::uint64_t strays = 0;
    for (std::size_t left = length / 64; left > 0; --left) {
      words.push_back(detail::pack_word(cell, whole_word, strays));
    }
    if (length % 64 > 0) words.push_back(detail::pack_word(cell, length % 64, strays));
    if (strays != 0) detail::refuse_stray(row, index);
  };
  return detail::with_cells(rows,
                            [&](const auto& cells) { return detail::pack_rows(cells, add_row); });
}

/// The same for any two values. Cells equal to `one` are 1, and one other value is 0.
template <detail::Grid Rows>
[[nodiscard]] Board to_board(const Rows& rows, const auto& one) {
  std::optional<std::iter_value_t<decltype(std::begin(std::declval<const detail::RowOf<Rows>&>()))>>
      zero;
  const auto add_row = [&](const auto& row, std::size_t index, std::vector<std::uint64_t>& words) {
    std::size_t column = 0;
    for (const auto& cell : row) {
      if (column % 64 == 0) words.push_back(0);
      if (std::equal_to<>()(cell, one)) {
        words.back() |= std::uint64_t{1} << (column % 64);
      } else if (!(cell == (zero ? *zero : zero.emplace(cell)))) {
        detail::refuse_third_value(index, column);
      }
      ++column;
    }
  };
  return detail::with_cells(rows,
                            [&](const auto& cells) { return detail::pack_rows(cells, add_row); });
}

}  // namespace chessboard
