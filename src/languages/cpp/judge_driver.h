// Between driver.cpp, which is compiled only once, and judge_call.cpp.
#pragma once

#include <vector>

namespace chessboard_judge {

using Board = std::vector<std::vector<int>>;

/// Calls `solve` on each board, and exits. That keeps its answer with `keep_answer`.
/// It is null if the solution has no function.
[[noreturn]] void answer_each(void (*solve)(Board& board));
void keep_answer(long long integer);
void keep_answer(const char* text);

}  // namespace chessboard_judge
