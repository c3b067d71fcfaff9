// THE INTERFACE. What counts as a grid, a row and a cell.
#pragma once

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
