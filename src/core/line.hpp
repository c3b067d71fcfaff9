// The rule for a line's cost is in detail/method.hpp. This lends it to the rest of the project.
#pragma once

#include <chessboard/detail/method.hpp>

namespace chessboard {

using detail::best_target;
using detail::Tally;
using detail::Target;

/// The cells of a line that differ from an alternating pattern.
constexpr std::size_t mismatches(const Tally& line, bool starts_with_one) {
  const std::size_t against_0101 = line.ones + line.length / 2 - 2 * line.ones_at_odd;
  return starts_with_one ? line.length - against_0101 : against_0101;
}

}  // namespace chessboard
