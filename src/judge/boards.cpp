#include "judge/boards.hpp"

#include <algorithm>
#include <iterator>
#include <set>
#include <stdexcept>
#include <utility>

#include "generate/families.hpp"
#include "generate/random.hpp"
#include "judge/trial.hpp"

namespace chessboard::judge {
namespace {

using Boards = std::vector<Board>;

/// Boards that tell one mistake from another: two kinds of line that are not opposites, and on
/// each axis a line that is far from balanced.
Boards telltales(std::size_t n) {
  Boards boards(3, Board(n, n));
  for (std::size_t a = 0; a < n; ++a) {
    for (std::size_t b = 0; b < n; ++b) {
      boards[0].set(a, b, a % 2 == 0 && b % 2 == 0);
      boards[1].set(a, b, (a % 2 == 0) == (b == 0));
      boards[2].set(b, a, (a % 2 == 0) == (b == 0));
    }
  }
  return boards;
}

Boards for_function(std::size_t n) {
  if (n <= 4) return generate::every_board(n);
  Boards boards = n <= 7 ? generate::every_solvable_board(n) : Boards{};
  for (generate::Sample& sample : generate::samples(n)) boards.push_back(std::move(sample.board));
  std::ranges::move(telltales(n), std::back_inserter(boards));
  return boards;
}

/// Each board costs a whole program a process. So it gets one of each kind, and one of each
/// family only near the ends of the range, where most bugs show.
Boards for_program(std::size_t n, Sizes sizes) {
  if (n <= 2) return generate::every_board(n);
  Boards boards = n == 3 ? generate::every_solvable_board(n) : Boards{};
  if (n <= sizes.smallest + 5 || n + 1 >= sizes.largest) {
    for (const generate::Sample& sample : generate::one_of_each_family(n, n / 2)) {
      if (std::ranges::count(boards, sample.board) == 0) boards.push_back(sample.board);
    }
  }
  std::set<Kind> kinds;
  for (const Board& board : boards) kinds.insert(Trial(board).kind);
  Boards others = for_function(n);
  generate::Random(n).shuffle(others);
  for (const Board& board : others) {
    if (kinds.insert(Trial(board).kind).second) boards.push_back(board);
  }
  return boards;
}

}  // namespace

Boards boards_for(Form form, Sizes sizes) {
  Boards boards;
  for (std::size_t n = sizes.smallest; n <= sizes.largest; ++n) {
    if (form == Form::code_jam && n % 2 == 1) continue;
    Boards more = form == Form::function ? for_function(n) : for_program(n, sizes);
    std::ranges::move(more, std::back_inserter(boards));
  }
  if (boards.empty())
    throw std::runtime_error("Code Jam's boards have an even size; change --sizes");
  return boards;
}

}  // namespace chessboard::judge
