#include "judge_supplied.h"
// That one stands first, so that it can be precompiled.
#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <new>
#include <sstream>
#include <string>
#include <type_traits>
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

std::FILE* const answers = std::fopen("answers.txt", "w");

// Checks of our own loop would only take time. The rows still get their fences.
__attribute__((no_sanitize("address", "undefined"))) void read_cells(std::FILE* boards, int* cells,
                                                                     int n) {
  char digits[128];  // NOLINT(modernize-avoid-c-arrays)
  if (std::fread(digits, n, 1, boards) != 1) std::_Exit(1);
  for (int c = 0; c < n; ++c) cells[c] = digits[c] - '0';
}

template <typename Value>
void tell_answer(const Value& value) {
  if constexpr (std::is_integral_v<Value> && sizeof(Value) > 1) {
    std::fprintf(answers, "= %lld\n", static_cast<long long>(value));
  } else {
    const std::string text = (std::ostringstream() << std::boolalpha << value).str();
    std::fprintf(answers, "= %s\n", text.c_str());
  }
}

template <typename Solve>
void answer_each(Solve solve) {
  std::setvbuf(stdout, nullptr, _IONBF, 0);
  std::setvbuf(answers, nullptr, _IOLBF, BUFSIZ);
  std::cout << std::unitbuf;
  std::set_new_handler([] {
    std::fputs("memory\n", answers);
    std::_Exit(1);
  });
  std::FILE* const boards = std::fopen("boards.txt", "r");
  std::fputs("ready\n", answers);
  // NOLINTNEXTLINE(clang-analyzer-security.*): it reads no string.
  for (int n = 0; std::fscanf(boards, "%d ", &n) == 1;) {
    Board board(n, std::vector<int>(n));
    for (std::vector<int>& row : board) read_cells(boards, row.data(), n);
    const auto value = solve(board);
    if (minus_one > 0) std::fprintf(answers, "minus-one %d\n", minus_one);
    if (ended > 0) std::fprintf(answers, "step %d\n", ended);
    tell_answer(value);
  }
}

void report_absent() { std::fputs("absent\n", answers); }

}  // namespace chessboard_judge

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
