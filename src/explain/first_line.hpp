#pragma once

#include <chessboard/board.hpp>

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "core/line.hpp"
#include "explain/figure.hpp"

namespace chessboard::explain {

/// Row 0 or column 0, measured against the two alternating patterns. A pattern is named by its
/// first cell.
class FirstLine {
 public:
  FirstLine(const Arrangement& board, Axis axis);

  /// The same line after a swap. It keeps its target, which is inverted if the line is.
  [[nodiscard]] FirstLine after(const Swap& swap, const Arrangement& board) const;

  [[nodiscard]] Axis axis() const { return axis_; }
  /// "row 0" or "column 0".
  [[nodiscard]] std::string name() const;
  /// The lines whose swaps reorder this one.
  [[nodiscard]] Axis crossing() const { return axis_ == Axis::row ? Axis::column : Axis::row; }
  [[nodiscard]] std::size_t length() const { return cells_.size(); }
  [[nodiscard]] std::size_t ones() const { return tally_.ones; }
  [[nodiscard]] std::optional<Target> target() const { return target_; }

  [[nodiscard]] std::size_t ones_in(bool pattern) const {
    return (length() + (pattern ? 1 : 0)) / 2;
  }
  [[nodiscard]] std::size_t misplaced(bool pattern) const { return mismatches(tally_, pattern); }
  /// "0101…".
  [[nodiscard]] std::string name_of(bool pattern) const;

  [[nodiscard]] Figure alone(std::size_t window) const;
  /// Only for a balanced line.
  [[nodiscard]] Figure above_patterns(std::size_t window,
                                      const std::vector<Swap>& pairs = {}) const;

 private:
  [[nodiscard]] Figure::Strip own_strip(const Window& places) const;
  [[nodiscard]] Figure::Strip pattern_strip(const Window& places, bool pattern) const;

  Axis axis_;
  std::vector<bool> cells_;
  Tally tally_;
  std::optional<Target> target_;
};

}  // namespace chessboard::explain
