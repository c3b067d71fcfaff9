// A board can be solved exactly when every row is row 0 or its complement, and row 0 and
// column 0 are balanced. Those two lines then decide the plan. docs/algorithm.md has the proof.
#include <chessboard/solve.hpp>

#include <algorithm>
#include <bit>
#include <stdexcept>

#include "core/bits.hpp"
#include "core/line.hpp"

namespace chessboard {
namespace {

constexpr Word even_bits = 0x5555'5555'5555'5555;

Tally tally(PackedRow line, std::size_t length) {
  Tally result{.length = length};
  for (const Word word : line) {
    result.ones += static_cast<std::size_t>(std::popcount(word));
    result.ones_at_odd += static_cast<std::size_t>(std::popcount(word & ~even_bits));
  }
  return result;
}

std::size_t lowest_bit(Word word) { return static_cast<std::size_t>(std::countr_zero(word)); }

/// Pairs the k-th misplaced 1 of `line` with its k-th misplaced 0.
void add_swaps(Plan& plan, Axis axis, PackedRow line, Target target) {
  const Word pattern = target.starts_with_one ? even_bits : ~even_bits;
  std::size_t ones_word = 0;
  std::size_t zeros_word = 0;
  Word ones = line[0] & ~pattern;
  Word zeros = ~line[0] & pattern;
  for (std::size_t k = 0; k < target.swaps; ++k) {
    while (ones == 0) ones = line[++ones_word] & ~pattern;
    while (zeros == 0) zeros = ~line[++zeros_word] & pattern;
    const std::size_t one = ones_word * word_bits + lowest_bit(ones);
    const std::size_t zero = zeros_word * word_bits + lowest_bit(zeros);
    // With std::max as well, GCC makes a branch that the processor cannot guess.
    const std::size_t first = std::min(one, zero);
    plan.swaps.push_back({axis, first, one + zero - first});
    ones &= ones - 1;
    zeros &= zeros - 1;
  }
}

void prefetch([[maybe_unused]] std::span<const Word> words, [[maybe_unused]] std::size_t index) {
#ifdef __GNUC__
  if (index < words.size()) __builtin_prefetch(&words[index]);
#endif
}

bool are_equal(PackedRow a, PackedRow b, std::size_t columns) {
  const std::size_t last = a.size() - 1;
  // std::equal is the C library's vectorised memcmp.
  return std::equal(a.data(), a.data() + last, b.data()) &&
         ((a[last] ^ b[last]) & last_word_mask(columns)) == 0;
}

/// The first column at which two unequal rows differ.
std::size_t first_difference(PackedRow a, PackedRow b) {
  const auto [in_a, in_b] = std::mismatch(a.begin(), a.end(), b.begin());
  return static_cast<std::size_t>(in_a - a.begin()) * word_bits + lowest_bit(*in_a ^ *in_b);
}

}  // namespace

Solver::Solver(std::size_t columns) : columns_(columns) {
  if (columns == 0) throw std::invalid_argument("a board needs at least one column");
}

void Solver::add_row(PackedRow row) {
  if (row.size() != words_for(columns_)) {
    throw std::invalid_argument("the row has the wrong number of words");
  }
  add_rows(row);
}

void Solver::add_rows(std::span<const Word> words) {
  const std::size_t columns = columns_;
  const std::size_t width = words_for(columns);
  if (words.size() % width != 0) throw std::invalid_argument("the words do not make whole rows");
  if (odd_rectangle_ || words.empty()) return;

  if (row_kinds_.empty()) {
    rows_ = 0;  // A move takes the rows, and leaves their count.
    row_kinds_.resize(2 * width);
    for (std::size_t w = 0; w < width; ++w) {
      row_kinds_[w] = words[w];
      row_kinds_[width + w] = ~words[w];
    }
    row_kinds_[width - 1] &= last_word_mask(columns);
  }
  const PackedRow kinds = row_kinds_;

  std::size_t r = rows_;
  rows_ += words.size() / width;
  first_column_.resize(words_for(rows_));
  for (; !words.empty(); words = words.subspan(width), ++r) {
    // The first cell says which kind of row this must be, so it is worth fetching early.
    prefetch(words, 16 * width);
    const PackedRow row = words.first(width);
    const PackedRow expected = kinds.subspan(((row[0] ^ kinds[0]) & 1) * width, width);
    if (!are_equal(row, expected, columns)) {
      odd_rectangle_ =
          OddRectangle{.rows = {0, r}, .columns = {0, first_difference(row, expected)}};
      return;
    }
    first_column_[r / word_bits] |= (row[0] & 1) << (r % word_bits);
  }
}

Answer Solver::answer() const {
  if (row_kinds_.empty()) throw std::invalid_argument("the board has no rows");
  if (odd_rectangle_) return *odd_rectangle_;

  const PackedRow first_row = PackedRow(row_kinds_).first(words_for(columns_));
  const Tally across = tally(first_row, columns_);
  const Tally down = tally(first_column_, rows_);
  const auto row_target = best_target(across);
  const auto column_target = best_target(down);
  if (!row_target) return UnbalancedLine{Axis::row, 0, across.ones};
  if (!column_target) return UnbalancedLine{Axis::column, 0, down.ones};

  // Row swaps put column 0 in order, and column swaps row 0.
  Plan plan;
  plan.swaps.reserve(column_target->swaps + row_target->swaps);
  add_swaps(plan, Axis::row, first_column_, *column_target);
  add_swaps(plan, Axis::column, first_row, *row_target);
  return plan;
}

Answer solve(const Board& board) {
  Solver solver(board.columns());
  // A board's rows stand one after another.
  solver.add_rows({board.row(0).data(), board.rows() * words_for(board.columns())});
  return solver.answer();
}

}  // namespace chessboard
