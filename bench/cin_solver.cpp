// A contest solution for Code Jam's format, with the usual speed-ups for std::cin.
#include <iostream>
#include <string>

#include "baselines.hpp"

int main() {
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);
  int cases = 0;
  std::cin >> cases;
  for (int number = 1; number <= cases; ++number) {
    std::size_t half_side = 0;
    std::cin >> half_side;
    chessboard::bench::Cells cells(2 * half_side, std::vector<int>(2 * half_side));
    std::string digits;
    for (auto& row : cells) {
      std::cin >> digits;
      for (std::size_t c = 0; c < row.size(); ++c) row[c] = digits[c] - '0';
    }
    const int moves = chessboard::bench::builds[0].corner_xor(cells);
    std::cout << "Case #" << number << ": " << (moves < 0 ? "IMPOSSIBLE" : std::to_string(moves))
              << '\n';
  }
}
