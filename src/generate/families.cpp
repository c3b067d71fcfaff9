#include "generate/families.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "core/flips.hpp"
#include "generate/stretch.hpp"

namespace chessboard::generate {
namespace {

Board cross(const Line& column, const Line& row) {
  return tabulate(row.size(), [&](auto r, auto c) { return column[r] != row[c]; });
}

Board inverted(const Board& board) {
  return tabulate(board.rows(), [&](auto r, auto c) { return !board.at(r, c); });
}

Board transposed(const Board& board) {
  return tabulate(board.rows(), [&](auto r, auto c) { return board.at(c, r); });
}

/// Zeros, then ones.
Line sorted_line(std::size_t length, std::size_t ones) {
  Line line(length);
  std::fill_n(line.rbegin(), ones, 1);
  return line;
}

/// Odd and large, so that no two seeds share their random numbers at any size.
constexpr std::uint64_t seed_step = 0x9E3779B97F4A7C15;

class Families {
 public:
  Families(std::size_t n, std::uint64_t seed) : n_(n), random_(n + seed * seed_step) {
    add_solvable();
    add_flipped();
    add_wrong_kinds();
    add_unbalanced();
    add("random", make_board({{n, n}, Kind::random}, random_));
  }

  std::vector<Sample> samples;

 private:
  void add_solvable() {
    const std::size_t highest = highest_cost(n_);
    add_in_both_colours("solved", with_costs(0, 0));
    add_in_both_colours("largest-answer", with_costs(highest, highest));
    add_in_both_colours("row-swaps-only", with_costs(highest, 0));
    add_in_both_colours("column-swaps-only", with_costs(0, highest));
    add_in_both_colours("blocks", cross(sorted_line(n_, n_ / 2), sorted_line(n_, n_ / 2)));
    Board last_swapped = with_costs(0, 0);
    last_swapped.apply({Axis::row, n_ - 2, n_ - 1});
    add("last-lines-swapped", last_swapped);
    add("last-lines-swapped", transposed(last_swapped));
    for (std::size_t k = 0; k < spread(); ++k) {
      const std::size_t row_swaps = random_.below(highest + 1);
      add("solvable", with_costs(row_swaps, random_.below(highest + 1)));
    }
  }

  void add_flipped() {
    const std::size_t last = n_ - 1;
    for (const Board& board : {solvable(), with_costs(0, 0)}) {
      for (const std::size_t r : {last, std::size_t{0}}) {
        for (const std::size_t c : {last, std::size_t{0}})
          add("flipped-corner", flipped(board, {{r, c}}));
      }
      add("flipped-last-row", flipped(board, {{last, n_ / 2}}));
      add("flipped-last-column", flipped(board, {{n_ / 2, last}}));
    }
    // No two in one line, so that up to LeetCode's largest size every line gets a flip.
    const auto rows = random_.order(n_);
    const auto columns = random_.order(n_);
    for (std::size_t k = 0; k < spread(); ++k) {
      add("flipped-cell", flipped(solvable(), {{rows[k], columns[k]}}));
    }
  }

  /// Boards that pass a count of ones, of kinds of row, or of each kind's copies.
  void add_wrong_kinds() {
    if (n_ >= 4) {
      add_stretched("stretched", std::nullopt);
      add_stretched("stretched-last-lines", n_ - 2);
    }
    add("balanced-lines", tabulate(n_, [&](auto r, auto c) { return (r + c) % n_ < n_ / 2; }));
  }

  void add_stretched(std::string_view family, std::optional<std::size_t> place) {
    const Line rows = stretch(n_, place, random_);
    const Line columns = stretch(n_, place, random_);
    for (const Board& small : small_faults()) add(family, stretched(small, rows, columns, random_));
  }

  void add_unbalanced() {
    for (const Line& line : {unbalanced_line(n_, random_), sorted_line(n_, n_ / 2 - 1), Line(n_)}) {
      const Board board = cross(balanced_line(n_, random_), line);
      add_in_both_colours("unbalanced-rows", board);
      add_in_both_colours("unbalanced-columns", transposed(board));
    }
    // Row 0 has as many ones too few as column 0 has too many.
    const Line few = sorted_line(n_, n_ / 2 - 1);
    add_in_both_colours("unbalanced-both", cross(sorted_line(n_, n_ - n_ / 2 + 1), few));
    add_in_both_colours("one-colour", Board(n_, n_));
  }

  /// How many boards a varied family has. Large boards are slow to pass to a solution.
  [[nodiscard]] std::size_t spread() const { return n_ <= 30 ? n_ : 8; }

  Board solvable() { return make_board({{n_, n_}}, random_); }

  Board with_costs(std::size_t row_swaps, std::size_t column_swaps) {
    const Line column = line_with_cost(n_, row_swaps, random_);
    return cross(column, line_with_cost(n_, column_swaps, random_));
  }

  void add(std::string_view family, Board board) { samples.push_back({family, std::move(board)}); }

  void add_in_both_colours(std::string_view family, const Board& board) {
    add(family, board);
    add(family, inverted(board));
  }

  std::size_t n_;
  Random random_;
};

}  // namespace

std::vector<Sample> samples(std::size_t n, std::uint64_t seed) { return Families(n, seed).samples; }

std::vector<Sample> one_of_each_family(std::size_t n, std::size_t turn, std::uint64_t seed) {
  std::map<std::string_view, std::vector<Board>> families;
  for (Sample& sample : samples(n, seed))
    families[sample.family].push_back(std::move(sample.board));
  std::vector<Sample> chosen;
  chosen.reserve(families.size());
  for (const auto& [family, boards] : families) {
    chosen.push_back({family, boards[turn % boards.size()]});
  }
  return chosen;
}

std::vector<Board> every_board(std::size_t n) {
  const std::size_t count = std::size_t{1} << (n * n);
  std::vector<Board> boards;
  boards.reserve(count);
  for (std::size_t bits = 0; bits < count; ++bits) {
    boards.push_back(
        tabulate(n, [&](auto r, auto c) { return ((bits >> (n * n - 1 - r * n - c)) & 1) != 0; }));
  }
  return boards;
}

std::vector<Board> every_solvable_board(std::size_t n) {
  std::vector<Line> lines;
  for (std::size_t ones = n / 2; ones <= (n + 1) / 2; ++ones) {
    Line line = sorted_line(n, ones);
    do lines.push_back(line);
    while (std::next_permutation(line.begin(), line.end()));
  }
  std::vector<Board> boards;
  for (const Line& column : lines) {
    if (column[0] == 1) continue;  // Inverting both lines gives the same board.
    for (const Line& row : lines) boards.push_back(cross(column, row));
  }
  return boards;
}

}  // namespace chessboard::generate
