#include "generate/stretch.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>

#include "core/bits.hpp"

namespace chessboard::generate {

const std::vector<Board>& small_faults() {
  static const std::vector<Board> all = [] {
    constexpr std::array<Word, 4> blocks = {0b0100, 0b1000, 0b1100, 0b1010};
    std::vector<Board> boards;
    for (const Word rows : blocks) {
      for (const Word columns : blocks) {
        std::vector<Word> words = {0b1010, 0b0101, 0b1010, 0b0101};
        for (std::size_t r = 0; r < words.size(); ++r) words[r] ^= (rows >> r & 1) * columns;
        boards.push_back(Board::from_packed(4, words));
      }
    }
    return boards;
  }();
  return all;
}

Line stretch(std::size_t n, std::optional<std::size_t> place, Random& random) {
  Line lines(place ? n - 2 : n);
  std::fill_n(lines.begin(), lines.size() / 2, 1);
  random.shuffle(lines);
  if (place) {
    // The last place has its neighbour at the first.
    lines.insert(lines.begin(), {2, 3});
    std::rotate(lines.begin(), lines.end() - static_cast<std::ptrdiff_t>(*place), lines.end());
    return lines;
  }
  std::array left = {n / 4, n / 4};
  for (std::uint8_t& line : lines) {
    if (left.at(line) > 0) --left.at(std::exchange(line, line + 2));
  }
  random.shuffle(lines);
  return lines;
}

Board stretched(const Board& small, const Line& rows, const Line& columns, Random& random) {
  const bool colour = random.coin();
  std::vector kinds(small.rows(), std::vector<Word>(words_for(columns.size())));
  for (std::size_t r = 0; r < kinds.size(); ++r) {
    for (std::size_t c = 0; c < columns.size(); ++c) {
      if (small.at(r, columns[c]) != colour) flip_bit(kinds[r], c);
    }
  }
  std::vector<Word> words;
  for (const std::size_t r : rows) words.insert(words.end(), kinds[r].begin(), kinds[r].end());
  return Board::from_packed(columns.size(), words);
}

}  // namespace chessboard::generate
