#include "judge_supplied.h"
// That one stands first, so that it can be precompiled.
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <new>
#include <string>
#include <vector>

// As much as can stands above the solution, out of reach of its macros.
namespace chessboard_judge {

using Board = std::vector<std::vector<int>>;

int ended = 0;
int minus_one = 0;

// It is destroyed after the returned value is computed, so the outer function's is the last.
struct JudgeReturn {
  int line;
  constexpr ~JudgeReturn() {
    if (!__builtin_is_constant_evaluated()) ended = line;
  }
};

constexpr int judge_minus_one(int line) {
  if (!__builtin_is_constant_evaluated() && minus_one == 0) minus_one = line;
  return -1;
}

template <typename Solve>
void answer_each(Solve solve) {
  std::setvbuf(stdout, nullptr, _IONBF, 0);
  std::cout << std::unitbuf;
  std::ifstream boards("boards.txt");
  static std::ofstream answers("answers.txt");
  std::set_new_handler([] {
    answers << "memory" << std::endl;
    std::_Exit(1);
  });
  answers << "ready" << std::boolalpha << std::endl;
  const bool is_traced = std::getenv("CHESSBOARD_TRACE") != nullptr;
  std::string cells;
  for (std::size_t n = 0; boards >> n >> cells;) {
    Board board(n, std::vector<int>(n));
    for (std::size_t k = 0; k < n * n; ++k) board[k / n][k % n] = cells[k] - '0';
    ended = minus_one = 0;
    const auto value = solve(board);
    if (is_traced && minus_one > 0) answers << "minus-one " << minus_one << '\n';
    if (is_traced && ended > 0) answers << "step " << ended << '\n';
    answers << "= " << value << std::endl;
  }
}

void report_absent() { std::ofstream("answers.txt") << "absent\n"; }

}  // namespace chessboard_judge

#define $eturn \
  for (::chessboard_judge::JudgeReturn judge_return{__LINE__};;) return
#define $1 ::chessboard_judge::judge_minus_one(__LINE__)

class Solution;

#include "solution.cpp"  // NOLINT(bugprone-suspicious-include)

namespace chessboard_judge {

// A template, so that the call which does not fit the solution is never compiled.
template <typename SolutionClass, typename AnyBoard>
bool run_solution() {
  if constexpr (requires(AnyBoard& cells) { movesToChessboard(cells); }) {
    answer_each([](AnyBoard& cells) { return movesToChessboard(cells); });
  } else if constexpr (requires { sizeof(SolutionClass); }) {
    answer_each([](AnyBoard& cells) { return SolutionClass().movesToChessboard(cells); });
  } else {
    report_absent();
  }
  std::exit(0);
}

// This runs after the solution's globals are made, and before its `main`, if it has one.
const bool has_run = run_solution<Solution, Board>();

}  // namespace chessboard_judge
