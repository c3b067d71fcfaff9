#include <chessboard/repair.hpp>

#include <gtest/gtest.h>

#include <algorithm>

#include "core/flips.hpp"
#include "generate/generate.hpp"
#include "tests/oracle.hpp"

namespace chessboard {
namespace {

/// The search's solvable boards, each as one number whose bits are its cells in reading order.
std::vector<unsigned> solvable_numbers(std::size_t rows, std::size_t columns) {
  std::vector<unsigned> numbers;
  for (const auto& [cells, moves] : search(rows, columns)) {
    unsigned& number = numbers.emplace_back();
    for (std::size_t k = 0; k < rows * columns; ++k) {
      number |= static_cast<unsigned>(cells[k / columns][k % columns]) << k;
    }
  }
  return numbers;
}

void expect_the_nearest_solvable_board(std::size_t rows, std::size_t columns) {
  // Each board near a solvable one, with the cells in which they differ. Two flips are too many.
  std::map<unsigned, unsigned> near;
  for (const unsigned solvable : solvable_numbers(rows, columns)) {
    near[solvable] = 0;
    for (std::size_t k = 0; k < rows * columns && std::min(rows, columns) > 2; ++k) {
      ASSERT_TRUE(near.emplace(solvable ^ 1U << k, 1U << k).second);
    }
  }
  std::vector<Word> words(rows);
  for (unsigned number = 0; number < 1U << (rows * columns); ++number) {
    for (std::size_t r = 0; r < rows; ++r) words[r] = number >> (r * columns);
    const auto flips = repair(Board::from_packed(columns, words));
    ASSERT_EQ(flips.has_value(), near.contains(number)) << rows << "x" << columns << ": " << number;
    if (!flips) continue;
    unsigned cells = 0;
    for (const auto& [row, column] : *flips) cells += 1U << (row * columns + column);
    ASSERT_EQ(cells, near.at(number));
  }
}

TEST(Repair, AgreesWithTheSearchOnEveryBoardUpTo4By5) {
  for (std::size_t rows = 1; rows <= 4; ++rows) {
    for (std::size_t columns = 1; columns <= 5; ++columns) {
      expect_the_nearest_solvable_board(rows, columns);
    }
  }
}

TEST(Repair, FindsAnyDamageWithinTheBoundAndNoneBeyond) {
  generate::Random random(1);
  for (int k = 0; k < 500; ++k) {
    const Size size{3 + random.below(12), 3 + random.below(k % 10 == 0 ? 140 : 12)};
    const Board healthy = generate::make_board({size}, random);
    const std::size_t side = std::min(size.rows, size.columns);
    // The worst case for a vote is damage all in one line.
    Flips damage;
    while (2 * (damage.size() + 1) < side) {
      const std::size_t place = damage.size();
      damage.push_back(k % 3 == 0 ? Flip{0, place}
                                  : Flip{place, k % 3 == 1 ? 0 : random.below(size.columns)});
    }
    ASSERT_EQ(repair(flipped(healthy, damage)), damage);
    if (side % 2 == 1) continue;
    damage.push_back({size.rows - 1, size.columns - 1});
    ASSERT_EQ(repair(flipped(healthy, damage)), std::nullopt);
  }
}

}  // namespace
}  // namespace chessboard
