#pragma once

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
