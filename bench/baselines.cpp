// The usual solutions, for square boards.
#include "baselines.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

namespace chessboard::bench {
namespace {

/// One line's swaps, given its mismatches against 0101..., or -1.
int line_cost(int n, int ones, int mismatches) {
  if (ones != n / 2 && ones != (n + 1) / 2) return -1;
  if (n % 2 == 0) return std::min(mismatches, n - mismatches) / 2;
  return (mismatches % 2 == 0 ? mismatches : n - mismatches) / 2;
}

int total(int across, int down) { return across < 0 || down < 0 ? -1 : across + down; }

template <typename Grid>
int corner_xor(const Grid& b) {
  const std::size_t n = b.size();
  for (std::size_t r = 0; r < n; ++r) {
    for (std::size_t c = 0; c < n; ++c) {
      if ((b[0][0] ^ b[r][0] ^ b[0][c] ^ b[r][c]) != 0) return -1;
    }
  }
  int row_ones = 0;
  int column_ones = 0;
  int row_mismatches = 0;
  int column_mismatches = 0;
  for (std::size_t k = 0; k < n; ++k) {
    row_ones += b[0][k];
    column_ones += b[k][0];
    row_mismatches += b[0][k] ^ static_cast<int>(k % 2);
    column_mismatches += b[k][0] ^ static_cast<int>(k % 2);
  }
  return total(line_cost(static_cast<int>(n), row_ones, row_mismatches),
               line_cost(static_cast<int>(n), column_ones, column_mismatches));
}

int row_mask(const Cells& b) {
  const std::size_t n = b.size();
  const std::uint64_t full = ~std::uint64_t{0} >> (64 - n);
  std::uint64_t top = 0;
  std::uint64_t left = 0;
  for (std::size_t r = 0; r < n; ++r) {
    std::uint64_t mask = 0;
    for (std::size_t c = 0; c < n; ++c) mask |= static_cast<std::uint64_t>(b[r][c]) << c;
    if (r == 0) top = mask;
    if (mask != top && mask != (top ^ full)) return -1;
    left |= (mask & 1) << r;
  }
  const auto cost = [&](std::uint64_t line) {
    return line_cost(static_cast<int>(n), std::popcount(line),
                     std::popcount((line ^ 0xAAAA'AAAA'AAAA'AAAA) & full));
  };
  return total(cost(top), cost(left));
}

int swaps_to_sort(std::vector<std::size_t> order) {
  int swaps = 0;
  for (std::size_t k = 0; k < order.size(); ++k) {
    for (; order[k] != k; ++swaps) std::swap(order[k], order[order[k]]);
  }
  return swaps;
}

/// Tries every order of the rows with every order of the columns.
int brute_force(const Cells& b) {
  const std::size_t n = b.size();
  std::vector<std::size_t> rows(n);
  std::iota(rows.begin(), rows.end(), std::size_t{0});
  std::vector<std::size_t> columns = rows;
  const auto is_chessboard = [&] {
    for (std::size_t r = 0; r < n; ++r) {
      for (std::size_t c = 0; c < n; ++c) {
        if ((b[rows[r]][columns[c]] == b[rows[0]][columns[0]]) != ((r + c) % 2 == 0)) return false;
      }
    }
    return true;
  };
  int best = -1;
  do {
    do {
      if (!is_chessboard()) continue;
      const int swaps = swaps_to_sort(rows) + swaps_to_sort(columns);
      if (best < 0 || swaps < best) best = swaps;
    } while (std::next_permutation(columns.begin(), columns.end()));
  } while (std::next_permutation(rows.begin(), rows.end()));
  return best;
}

[[maybe_unused]] const Baselines registered =
    builds.emplace_back(Baselines{corner_xor<Cells>, corner_xor<Bytes>, row_mask, brute_force});

}  // namespace

}  // namespace chessboard::bench
