#include "judge/boards.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <iterator>
#include <numeric>
#include <set>
#include <stdexcept>
#include <utility>

#include "core/flips.hpp"
#include "generate/families.hpp"
#include "generate/generate.hpp"
#include "generate/random.hpp"
#include "judge/trial.hpp"

namespace chessboard::judge {
namespace {

using Boards = std::vector<Board>;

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

/// Of the 65,536 boards of size 4, nearly all have odd rectangles that any check finds. These are
/// the boards with none, and those that are one cell from solvable.
Boards sample_of_size_4() {
  Boards boards;
  for (unsigned bits = 0; bits < 128; ++bits) {
    Board& board = boards.emplace_back(4, 4);
    for (std::size_t k = 0; k < 16; ++k) {
      board.set(k / 4, k % 4, ((bits >> (k % 4) ^ bits >> (4 + k / 4)) & 1) != 0);
    }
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

/// A solvable board with one cell flipped, for each of at most `most` cells.
Boards near_misses(std::size_t n, std::size_t most, generate::Random& random) {
  std::vector<std::size_t> cells(n * n);
  std::iota(cells.begin(), cells.end(), std::size_t{0});
  random.shuffle(cells);
  cells.resize(std::min(most, cells.size()));
  const Board solvable = generate::make_board({{n, n}}, random);
  Boards boards;
  boards.reserve(cells.size());
  for (const std::size_t k : cells) boards.push_back(flipped(solvable, {{k / n, k % n}}));
  return boards;
}

/// For each pair of rows that `is_wanted` and that leaves row 0 and column 0 balanced: a board of
/// just those rows, and its transpose. A row is given as bits.
Boards pairs_of_rows(std::size_t n, generate::Random& random, auto is_wanted) {
  Boards boards;
  for (unsigned pair = 0; pair < 1U << 2 * n; ++pair) {
    const std::array rows = {pair >> n, pair & ((1U << n) - 1)};
    const auto ones = static_cast<std::size_t>(std::popcount(rows[0]));
    const bool is_balanced = ones == n / 2 || ones == (n + 1) / 2;
    if (!is_balanced || rows[0] % 2 == rows[1] % 2 || !is_wanted(rows[0], rows[1])) continue;
    const generate::Line column = generate::balanced_line(n, random);
    Board board(n, n);
    Board transpose(n, n);
    for (std::size_t k = 0; k < n * n; ++k) {
      const bool cell = (rows.at(column[k / n] == column[0] ? 0 : 1) >> k % n & 1) != 0;
      board.set(k / n, k % n, cell);
      transpose.set(k % n, k / n, cell);
    }
    boards.insert(boards.end(), {board, transpose});
  }
  return boards;
}

Boards thorough_for_function(std::size_t n, Sizes sizes, std::uint64_t seed) {
  /// Enough for every cell up to 45x45. Large boards are slow to pass to a solution.
  constexpr std::size_t most_cells = std::size_t{1} << 22;
  if (n <= 4) return n == 4 ? generate::every_board(n) : Boards{};
  generate::Random random(n + seed);
  Boards boards;
  if (n <= 6) boards = pairs_of_rows(n, random, [](unsigned, unsigned) { return true; });
  if (n == 5) {
    append(every_near_miss(n), boards);
  } else if (n == 6 || n == sizes.largest) {
    append(near_misses(n, most_cells / (n * n), random), boards);
  }
  return boards;
}

/// The most telling of those, as far as a few hundred starts allow. Most weak checks fail at the
/// smallest sizes, so size 5 gets only an alternating row 0, rows that are nearly opposite, or a
/// row of one colour. Size 6 gets only the first two at once.
Boards thorough_for_program(std::size_t n) {
  if (n < 3 || n > 6) return {};
  generate::Random random(n);
  const unsigned alternating = 0b010101 & ((1U << n) - 1);
  Boards boards = pairs_of_rows(n, random, [&](unsigned top, unsigned other) {
    const bool is_nearly_opposite = std::popcount(top ^ other) == 4;
    if (n == 6) return is_nearly_opposite && top == alternating;
    return n <= 4 || top == alternating || is_nearly_opposite || other == 0 || other == 0b11111;
  });
  if (n > 3) append(near_misses(n, n * n, random), boards);
  for (const Board& solvable : n == 3 ? generate::every_solvable_board(n) : Boards{}) {
    for (const std::size_t k : {4U, 5U, 7U, 8U}) {  // The cells outside row 0 and column 0.
      boards.push_back(flipped(solvable, {{k / n, k % n}}));
    }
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
    return form == Form::function ? thorough_for_function(n, sizes, number)
                                  : thorough_for_program(n);
  });
}

}  // namespace chessboard::judge
