// LeetCode's implicit includes, one by one, since not every compiler has <bits/stdc++.h>.
#include <algorithm>
#include <any>
#include <array>
#include <atomic>
#include <bit>
#include <bitset>
#include <cassert>
#include <cctype>
#include <cfloat>
#include <charconv>
#include <chrono>
#include <cinttypes>
#include <climits>
#include <cmath>
#include <complex>
#include <csignal>
#include <cstdarg>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <deque>
#include <exception>
#include <forward_list>
#include <fstream>
#include <functional>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <limits>
#include <list>
#include <locale>
#include <map>
#include <memory>
#include <mutex>
#include <numbers>
#include <numeric>
#include <optional>
#include <queue>
#include <random>
#include <ranges>
#include <regex>
#include <set>
#include <span>
#include <sstream>
#include <stack>
#include <stdexcept>
#include <string>
#include <string_view>
#include <thread>
#include <tuple>
#include <typeinfo>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <valarray>
#include <variant>
#include <vector>

// As much as can stands above the solution, out of reach of its macros.
namespace chessboard_judge {

using Board = std::vector<std::vector<int>>;

template <typename Solve>
void answer_each(Solve solve) {
  std::setvbuf(stdout, nullptr, _IONBF, 0);
  std::cout << std::unitbuf;
  std::ifstream boards("boards.txt");
  std::ofstream answers("answers.txt");
  answers << "ready" << std::boolalpha << std::endl;
  std::string cells;
  for (std::size_t n = 0; boards >> n >> cells;) {
    Board board(n, std::vector<int>(n));
    for (std::size_t k = 0; k < n * n; ++k) board[k / n][k % n] = cells[k] - '0';
    const auto value = solve(board);
    answers << "= " << value << std::endl;
  }
}

void report_absent() { std::ofstream("answers.txt") << "absent\n"; }

}  // namespace chessboard_judge

using namespace std;
class Solution;

#define main solution_main
#include "solution.cpp"  // NOLINT(bugprone-suspicious-include)
#undef main

namespace chessboard_judge {

// A template, so that the call which does not fit the solution is never compiled.
template <typename SolutionClass, typename AnyBoard>
void run_solution() {
  if constexpr (requires(AnyBoard& cells) { movesToChessboard(cells); }) {
    answer_each([](AnyBoard& cells) { return movesToChessboard(cells); });
  } else if constexpr (requires { sizeof(SolutionClass); }) {
    answer_each([](AnyBoard& cells) { return SolutionClass().movesToChessboard(cells); });
  } else {
    report_absent();
  }
}

}  // namespace chessboard_judge

signed main() { chessboard_judge::run_solution<Solution, chessboard_judge::Board>(); }
