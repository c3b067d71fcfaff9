// What a step shows: a window on the board, or one line above the patterns that it could become.
#pragma once

#include <chessboard/board.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/flips.hpp"

namespace chessboard::explain {

/// The indices shown. `gap` stands where some are left out.
using Window = std::vector<std::size_t>;
inline constexpr std::size_t gap = SIZE_MAX;

/// At most `limit` indices below `count`: all those `wanted`, and then the lowest.
Window window_on(std::size_t count, const std::vector<std::size_t>& wanted, std::size_t limit);

/// Where `index` is shown, or the window's size if it is not.
inline std::size_t position_in(const Window& window, std::size_t index) {
  return static_cast<std::size_t>(std::find(window.begin(), window.end(), index) - window.begin());
}

struct Figure {
  struct Cell {
    bool value = false;
    bool marked = false;
  };

  /// A row of the board, or a line or pattern laid flat. One with no cells is a gap.
  struct Strip {
    std::string label;
    std::vector<Cell> cells{};  ///< One for each of `places`.
    char kind = ' ';  ///< Where that is taught: 'A' like row 0, 'B' its opposite, '?' neither.
    std::string remark{};
    bool rejected = false;  ///< A pattern that is not the target.
  };

  std::optional<Axis> line{};  ///< Row 0 or column 0; for the board, nothing.
  Window places;
  std::vector<Strip> strips{};
  std::vector<Swap> pairs{};  ///< Misplaced cells of the first strip, both within `places`.
};

inline Figure without_kinds(Figure figure) {
  for (Figure::Strip& strip : figure.strips) strip.kind = ' ';
  return figure;
}

/// A board whose lines are swapped without moving any cell.
class Arrangement {
 public:
  /// A row's kind is measured against row 0 as it is without the `damage`.
  Arrangement(const Board& board, Flips damage);

  void apply(const Swap& swap);

  /// Row 0 or column 0, as it now stands.
  [[nodiscard]] std::vector<bool> first_line(Axis axis) const;

  /// Marks where `rows` cross `columns`; with only one of them given, those whole lines.
  [[nodiscard]] Figure figure(std::size_t window, const std::vector<std::size_t>& rows = {},
                              const std::vector<std::size_t>& columns = {}) const;

  /// Marks the damaged cells.
  [[nodiscard]] Figure damage_figure(std::size_t window) const;
  [[nodiscard]] const Flips& damage() const { return damage_; }

 private:
  [[nodiscard]] char kind_of(std::size_t row) const;

  const Board& board_;
  Flips damage_;
  std::vector<bool> top_;
  std::vector<std::size_t> rows_;
  std::vector<std::size_t> columns_;
};

}  // namespace chessboard::explain
