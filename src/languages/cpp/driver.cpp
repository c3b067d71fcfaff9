#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <new>
#include <string>

#include "judge_driver.h"
#include "judge_files.h"

// For a solution with no `main` of its own. The driver runs and exits before any `main`.
[[gnu::weak]] int main() {}

namespace chessboard_judge {
namespace {

std::FILE* answers = nullptr;
std::string* answer = nullptr;

}  // namespace

void keep_answer(long long integer) { *answer = std::to_string(integer); }
void keep_answer(const char* text) { *answer = text; }

void answer_each(void (*solve)(Board& board)) {
  answers = judge_open("answers", "a");
  answer = new std::string;  // This file's own globals may not be made yet.
  std::setvbuf(stdout, nullptr, _IONBF, 0);
  std::cout << std::unitbuf;
  std::set_new_handler([] {
    std::fputs("memory\n", answers);
    std::_Exit(1);
  });
  std::FILE* const boards = judge_open("boards", "r");
  const bool is_traced = std::getenv("CHESSBOARD_TRACE") != nullptr;
  std::fputs(solve != nullptr ? "ready\n" : "absent\n", answers);
  for (int n = 0; solve != nullptr && (n = judge_read_size(boards)) > 0;) {
    Board board(n);
    for (std::vector<int>& row : board) {
      row = std::vector<int>(n);
      judge_read_row(boards, row.data(), n);
    }
    const Board given = is_traced ? board : Board();
    solve(board);
    if (is_traced && board != given) std::fputs("changed\n", answers);
    std::fprintf(answers, "= %s\n", answer->c_str());
  }
  std::exit(0);
}

}  // namespace chessboard_judge
