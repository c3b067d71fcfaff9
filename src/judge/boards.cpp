#include "judge/boards.hpp"

#include <algorithm>
#include <iterator>
#include <set>
#include <stdexcept>
#include <utility>

#include "core/flips.hpp"
#include "generate/families.hpp"
#include "generate/stretch.hpp"
#include "judge/collisions.hpp"
#include "judge/trial.hpp"

namespace chessboard::judge {
namespace {

using Boards = std::vector<Board>;
using generate::tabulate;

/// Up to here, what a size gets does not depend on the range.
constexpr std::size_t small_size = 6;

void append(Boards more, Boards& boards) {
  std::move(more.begin(), more.end(), std::back_inserter(boards));
}

/// Each solvable board, with each of its cells flipped in turn.
Boards every_near_miss(std::size_t n) {
  Boards boards;
  for (const Board& solvable : generate::every_solvable_board(n)) {
    for (std::size_t k = 0; k < n * n; ++k) {
      boards.push_back(flipped(solvable, {{k / n, k % n}}));
    }
  }
  return boards;
}

/// Boards that tell one mistake from another: two kinds of line that are not opposites, and on
/// each axis a line that is far from balanced.
Boards contrasting_boards(std::size_t n) {
  return {tabulate(n, [](auto r, auto c) { return r % 2 == 0 && c % 2 == 0; }),
          tabulate(n, [](auto r, auto c) { return (r % 2 == 0) == (c == 0); }),
          tabulate(n, [](auto r, auto c) { return (c % 2 == 0) == (r == 0); })};
}

/// Of the 65,536 boards of size 4, nearly all have odd rectangles that any check finds. These are
/// the boards with none, and those that are one cell from solvable.
Boards sample_of_size_4() {
  Boards boards;
  for (unsigned bits = 0; bits < 128; ++bits) {
    const auto cell = [&](auto r, auto c) { return ((bits >> c ^ bits >> (4 + r)) & 1) != 0; };
    boards.push_back(tabulate(4, cell));
  }
  append(every_near_miss(4), boards);
  return boards;
}

/// The answer is the cost of row 0 plus that of column 0, so each of those is tried at least once.
Boards sample_of_size_7() {
  constexpr std::size_t stride = 17;  // It shares no factor with the 70 balanced lines.
  const Boards solvable = generate::every_solvable_board(7);
  Boards boards;
  for (std::size_t k = 0; k < solvable.size(); k += stride) boards.push_back(solvable[k]);
  return boards;
}

Boards for_function(std::size_t n, std::uint64_t seed) {
  if (n <= 3) return generate::every_board(n);
  Boards boards;
  if (n == 4) boards = sample_of_size_4();
  if (n == 5 || n == 6) boards = generate::every_solvable_board(n);
  if (n == 7) boards = sample_of_size_7();
  for (generate::Sample& sample : generate::samples(n, seed))
    boards.push_back(std::move(sample.board));
  append(contrasting_boards(n), boards);
  return boards;
}

/// Each board costs a whole program a process. So it gets one of each kind, and one of each
/// family only near the ends of the range, where most bugs show.
Boards for_program(std::size_t n, Sizes sizes, std::uint64_t seed) {
  if (n <= 2) return generate::every_board(n);
  Boards boards = n == 3 ? generate::every_solvable_board(n) : Boards{};
  if (n <= sizes.smallest + 5 || n + 1 >= sizes.largest) {
    for (const generate::Sample& sample : generate::one_of_each_family(n, n / 2, seed)) {
      if (std::count(boards.begin(), boards.end(), sample.board) == 0)
        boards.push_back(sample.board);
    }
  }
  std::set<Kind> kinds;
  for (const Board& board : boards) kinds.insert(Trial(board).kind);
  Boards others = for_function(n, seed);
  generate::Random(n).shuffle(others);
  for (const Board& board : others) {
    if (kinds.insert(Trial(board).kind).second) boards.push_back(board);
  }
  return boards;
}

/// Each small fault, with its lines at each place in turn. With a `stride`, a place gets only some.
Boards faults_at_each_place(std::size_t n, std::size_t stride, generate::Random& random) {
  const Boards& faults = generate::small_faults();
  Boards boards;
  for (std::size_t place = 0; place < n; ++place) {
    const generate::Line rows = generate::stretch(n, place, random);
    const generate::Line columns = generate::stretch(n, place, random);
    for (std::size_t k = place % stride; k < faults.size(); k += stride) {
      boards.push_back(generate::stretched(faults[k], rows, columns, random));
    }
  }
  return boards;
}

/// The board with its lines in `count` random orders.
Boards in_any_order(const Board& small, std::size_t n, std::size_t count,
                    generate::Random& random) {
  Boards boards;
  while (boards.size() < count) {
    const generate::Line rows = generate::stretch(n, std::nullopt, random);
    const generate::Line columns = generate::stretch(n, std::nullopt, random);
    boards.push_back(generate::stretched(small, rows, columns, random));
  }
  return boards;
}

/// One wrong cell, at each of at most `most` places.
Boards wrong_cell_at_each_place(std::size_t n, std::size_t most, generate::Random& random) {
  std::vector<std::size_t> cells = random.order(n * n);
  cells.resize(std::min(most, cells.size()));
  Boards boards;
  for (const std::size_t k : cells) {
    const generate::Line rows = generate::stretch(n, k / n, random);
    const generate::Line columns = generate::stretch(n, k % n, random);
    boards.push_back(generate::stretched(generate::small_faults()[0], rows, columns, random));
  }
  return boards;
}

/// Each rectangle that has two corners on the diagonal holds both of the wrong cells, or neither.
Board mirrored_wrong_cells(std::size_t n, generate::Random& random) {
  const std::vector<std::size_t> places = random.order(n - 1);
  const Board solved = tabulate(n, [](auto r, auto c) { return (r + c) % 2 == 1; });
  return flipped(solved, {{places[0] + 1, places[1] + 1}, {places[1] + 1, places[0] + 1}});
}

/// The first two sizes that are not tried whole, and the last two: an even and an odd one of each.
Boards thorough_for_function(std::size_t n, Sizes sizes, generate::Random& random) {
  /// Enough for every cell up to 45x45. Large boards are slow to pass to a solution.
  constexpr std::size_t most_cells = std::size_t{1} << 22;
  constexpr std::size_t orders = 100;
  if (n <= 4) return n == 4 ? generate::every_board(n) : Boards{};
  if (n > small_size && n + 1 < sizes.largest) return {};
  Boards boards = faults_at_each_place(n, 1, random);
  for (const Board& small : n <= small_size ? generate::small_faults() : Boards{}) {
    append(in_any_order(small, n, orders, random), boards);
  }
  if (n == 5) {
    append(every_near_miss(n), boards);
  } else if (n == 6 || n == sizes.largest) {
    append(wrong_cell_at_each_place(n, most_cells / (n * n), random), boards);
  }
  return boards;
}

/// As many as a thousand starts allow.
Boards thorough_for_program(std::size_t n, Sizes sizes, generate::Random& random) {
  Boards boards;
  if (n == 3) {
    for (const Board& board : every_near_miss(n)) {
      if (!board.at(0, 0) && Trial(board).kind == Kind::odd_rectangle) boards.push_back(board);
    }
  }
  if (n >= 4 && n <= 6) boards = wrong_cell_at_each_place(n, n * n, random);
  // The last fault has only two kinds of row and two of column, so it fools the most checks.
  if (n == 5) append(in_any_order(generate::small_faults().back(), n, 104, random), boards);
  if ((n >= 4 && n <= 6) || (n > 6 && n == sizes.largest)) {
    append(faults_at_each_place(n, std::max<std::size_t>(3, n / 6), random), boards);
    for (const Board& small : generate::small_faults())
      append(in_any_order(small, n, n == 5 ? 11 : 1, random), boards);
  }
  return boards;
}

Boards at_each_size(Form form, Sizes sizes, Seed seed, auto boards_of_size) {
  generate::Random random(seed.value_or(0));
  Boards boards;
  for (std::size_t n = sizes.smallest; n <= sizes.largest; ++n) {
    if (form == Form::code_jam && n % 2 == 1) continue;
    Boards more = boards_of_size(n, seed.value_or(0));
    if (seed) random.shuffle(more);
    append(std::move(more), boards);
  }
  return boards;
}

}  // namespace

Boards sample_boards(Form form, Sizes sizes, Seed seed) {
  Boards boards = at_each_size(form, sizes, seed, [&](std::size_t n, std::uint64_t number) {
    return form == Form::function ? for_function(n, number) : for_program(n, sizes, number);
  });
  if (boards.empty())
    throw std::runtime_error("Code Jam's boards have an even size; change --sizes");
  return boards;
}

Boards thorough_boards(Form form, Sizes sizes, Seed seed) {
  return at_each_size(form, sizes, seed, [&](std::size_t n, std::uint64_t number) {
    generate::Random random(n + number);
    const bool is_function = form == Form::function;
    Boards boards = (is_function ? thorough_for_function : thorough_for_program)(n, sizes, random);
    if (n > 4 && (is_function || n <= small_size || n == sizes.largest)) {
      boards.push_back(mirrored_wrong_cells(n, random));
      append(boards_with_equal_hashes(n, random), boards);
    }
    return boards;
  });
}

Boards boards_of_last_sizes(Form form, Sizes sizes, Seed seed) {
  return thorough_boards(
      form, {std::max({sizes.smallest, small_size + 1, sizes.largest - 1}), sizes.largest}, seed);
}

}  // namespace chessboard::judge
