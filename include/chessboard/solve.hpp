#pragma once

#include <chessboard/answer.hpp>
#include <chessboard/board.hpp>
#include <chessboard/moves.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace chessboard {

/// A shortest plan, or a witness that there is none. O(mn) time, O(m + n) memory.
[[nodiscard]] Answer solve(const Board& board);

/// What `count_moves` gives for the board's cells.
[[nodiscard]] Moves count_moves(const Board& board);

/// The fewest swaps, or -1. O(mn) time, O(1) memory.
/// Throws std::invalid_argument, naming the place, if `cells` is empty, ragged or not binary.
[[nodiscard]] int moves_to_chessboard(const std::vector<std::vector<int>>& cells);

/// `solve` for a board that arrives one row at a time. It holds O(m + n) bits.
class Solver {
 public:
  /// Throws std::invalid_argument if `columns` is 0.
  explicit Solver(std::size_t columns);

  /// Throws std::invalid_argument if `row` has the wrong number of words.
  void add_row(PackedRow row);

  /// The same for any number of whole rows, one after another. It is faster for short rows.
  void add_rows(std::span<const std::uint64_t> words);

  /// The answer for the rows so far. Throws std::invalid_argument if there are none.
  [[nodiscard]] Answer answer() const;

 private:
  std::size_t columns_;
  std::size_t rows_ = 0;
  std::vector<std::uint64_t> row_kinds_;  // Row 0, then its complement.
  std::vector<std::uint64_t> first_column_;
  std::optional<OddRectangle> odd_rectangle_;
};

}  // namespace chessboard
