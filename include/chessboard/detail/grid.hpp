// What counts as a grid, a row and a cell.
#pragma once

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
