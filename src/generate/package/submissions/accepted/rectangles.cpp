// Every rectangle must have an even number of ones at its corners. Then row 0 and column 0 are
// fixed separately.
#include <algorithm>
#include <cstddef>
#include <iostream>
#include <vector>

namespace {

/// The fewest swaps that make the line alternate, or -1.
int cost(const std::vector<int>& line) {
  int best = -1;
  for (const int start : {0, 1}) {
    int wanted = start;
    int wrong_ones = 0;
    int wrong_zeros = 0;
    for (const int cell : line) {
      if (cell != wanted) ++(cell == 1 ? wrong_ones : wrong_zeros);
      wanted = 1 - wanted;
    }
    // One swap fixes one of each.
    if (wrong_ones == wrong_zeros && (best < 0 || wrong_ones < best)) best = wrong_ones;
  }
  return best;
}

}  // namespace

int main() {
  std::size_t n = 0;
  std::cin >> n;
  std::vector<int> row(n);
  std::vector<int> column(n);
  bool has_odd_rectangle = false;
  for (std::size_t r = 0; r < n; ++r) {
    for (std::size_t c = 0; c < n; ++c) {
      int cell = 0;
      std::cin >> cell;
      if (r == 0) row[c] = cell;
      if (c == 0) column[r] = cell;
      if ((row[0] ^ row[c] ^ column[r]) != cell) has_odd_rectangle = true;
    }
  }
  const bool is_impossible = has_odd_rectangle || std::min(cost(row), cost(column)) < 0;
  std::cout << (is_impossible ? -1 : cost(row) + cost(column)) << '\n';
}
