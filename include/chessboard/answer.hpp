// What the solver says of a board: a plan, or a witness that there is none.
// Rows and columns count from 0.
#pragma once

#include <array>
#include <cstddef>
#include <string>
#include <variant>
#include <vector>

namespace chessboard {

enum class Axis { row, column };

/// Exchanges rows `a` and `b`, or columns `a` and `b`.
struct Swap {
  Axis axis = Axis::row;
  std::size_t a = 0;
  std::size_t b = 0;

  bool operator==(const Swap&) const = default;
};

/// A shortest list of swaps that makes a chessboard.
struct Plan {
  std::vector<Swap> swaps;

  bool operator==(const Plan&) const = default;
};

/// Two rows and two columns that cross at an odd number of ones. No swap changes that
/// number, and in a chessboard it is always even.
struct OddRectangle {
  std::array<std::size_t, 2> rows{};
  std::array<std::size_t, 2> columns{};

  bool operator==(const OddRectangle&) const = default;
};

/// A row or column whose counts of ones and zeros differ by more than 1, so that no order
/// of its cells alternates.
struct UnbalancedLine {
  Axis axis = Axis::row;
  std::size_t index = 0;
  std::size_t ones = 0;

  bool operator==(const UnbalancedLine&) const = default;
};

using Answer = std::variant<Plan, OddRectangle, UnbalancedLine>;

/// The number of swaps, or -1.
[[nodiscard]] inline int moves_of(const Answer& answer) {
  const auto* plan = std::get_if<Plan>(&answer);
  return plan != nullptr ? static_cast<int>(plan->swaps.size()) : -1;
}

/// The swaps, one a line, or the witness in words. It has no line end at its end.
[[nodiscard]] std::string to_string(const Answer& answer);

}  // namespace chessboard
