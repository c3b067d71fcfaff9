#include "judge_supplied.h"
// That one stands first, so that it can be precompiled.
#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <sstream>
#include <string_view>
#include <type_traits>

#include "judge_driver.h"

// As much as can stands above the solution, out of reach of its macros.
namespace chessboard_judge {

template <typename Value>
void keep(const Value& value) {
  if constexpr (std::is_integral_v<Value> && !std::is_same_v<Value, bool>) {
    keep_answer(static_cast<long long>(value));
  } else if constexpr (std::is_convertible_v<Value, std::string_view>) {
    keep_answer((std::ostringstream() << '"' << value << '"').str().c_str());
  } else {
    keep_answer((std::ostringstream() << std::boolalpha << value).str().c_str());
  }
}

}  // namespace chessboard_judge

class Solution;

#include "solution.cpp"  // NOLINT(bugprone-suspicious-include)

namespace chessboard_judge {

// A template, so that the call which does not fit the solution is never compiled.
template <typename SolutionClass, typename AnyBoard>
bool run_solution() {
  if constexpr (requires(AnyBoard& cells) { movesToChessboard(cells); }) {
    answer_each([](AnyBoard& cells) { keep(movesToChessboard(cells)); });
  } else if constexpr (requires { sizeof(SolutionClass); }) {
    answer_each([](AnyBoard& cells) { keep(SolutionClass().movesToChessboard(cells)); });
  } else {
    answer_each(nullptr);
  }
}

// This runs after the solution's globals are made, and before its `main`, if it has one.
const bool has_run = run_solution<Solution, Board>();

}  // namespace chessboard_judge
