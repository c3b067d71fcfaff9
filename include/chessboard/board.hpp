#pragma once

#include <chessboard/answer.hpp>

#include <cstddef>
#include <cstdint>
#include <iosfwd>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace chessboard {

/// A row at one bit a cell: column `c` is bit `c % 64` of word `c / 64`. A row of n cells
/// takes exactly ceil(n / 64) words. Bits past the last column are ignored.
using PackedRow = std::span<const std::uint64_t>;

/// An m×n board of zeros and ones, with m, n >= 1.
/// A bad shape or cell throws std::invalid_argument, and a bad index std::out_of_range.
class Board {
 public:
  /// A board of zeros.
  Board(std::size_t rows, std::size_t columns);

  Board(const Board&) = default;
  Board& operator=(const Board&) = default;
  /// These leave `other` with no rows and no columns.
  Board(Board&& other) noexcept { *this = std::move(other); }
  Board& operator=(Board&& other) noexcept {
    rows_ = std::exchange(other.rows_, 0);
    columns_ = std::exchange(other.columns_, 0);
    words_per_row_ = std::exchange(other.words_per_row_, 0);
    words_ = std::exchange(other.words_, {});
    return *this;
  }
  ~Board() = default;

  /// A copy of `cells`, which must be rectangular and hold only 0 and 1.
  [[nodiscard]] static Board from_cells(const std::vector<std::vector<int>>& cells);

  /// The board whose packed rows stand one after another in `words`.
  [[nodiscard]] static Board from_packed(std::size_t columns, std::vector<std::uint64_t> words);

  [[nodiscard]] std::size_t rows() const { return rows_; }
  [[nodiscard]] std::size_t columns() const { return columns_; }

  [[nodiscard]] bool at(std::size_t row, std::size_t column) const;
  [[nodiscard]] PackedRow row(std::size_t index) const;

  void set(std::size_t row, std::size_t column, bool value);
  void apply(const Swap& swap);

  bool operator==(const Board&) const = default;

 private:
  [[nodiscard]] std::size_t word_index(std::size_t row, std::size_t column) const;

  std::size_t rows_ = 0;
  std::size_t columns_ = 0;
  std::size_t words_per_row_ = 0;
  std::vector<std::uint64_t> words_;  // Bits past a row's last column are 0.
};

/// The rows as digits, one a line, with no line end after the last.
[[nodiscard]] std::string to_string(const Board& board);

template <typename Traits>
std::basic_ostream<char, Traits>& operator<<(std::basic_ostream<char, Traits>& out,
                                             const Board& board) {
  return out << to_string(board).c_str();
}

}  // namespace chessboard
