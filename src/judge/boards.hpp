// Which boards a solution is tried on.
#pragma once

#include <chessboard/board.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "judge/batch.hpp"

namespace chessboard::judge {

inline constexpr std::size_t max_size = 128;

struct Sizes {
  std::size_t smallest = 2;
  std::size_t largest = 30;
};

/// With one, the random boards differ, and each size has another order.
using Seed = std::optional<std::uint64_t>;

/// Up to this size, the two lists below hold every board.
constexpr std::size_t largest_complete_size(Form form) { return form == Form::function ? 4 : 2; }

/// Some boards of each kind and size. Smallest first, so that the first failure is a smallest one.
/// Throws std::runtime_error if the form has no board of these sizes.
std::vector<Board> sample_boards(Form form, Sizes sizes, Seed seed);

/// The boards for a solution that has passed the sample, smallest first.
std::vector<Board> thorough_boards(Form form, Sizes sizes, Seed seed);

/// The boards that it gets there only because the range ends with its two last sizes.
std::vector<Board> boards_of_last_sizes(Form form, Sizes sizes, Seed seed);

}  // namespace chessboard::judge
