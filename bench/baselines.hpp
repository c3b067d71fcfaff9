// What the library is timed beside. None of these checks its input.
#pragma once

#include <chessboard/board.hpp>

#include <vector>

namespace chessboard::bench {

using Cells = std::vector<std::vector<int>>;

/// A square board as an image's buffer has it.
struct Bytes {
  std::vector<std::uint8_t> cells;
  std::size_t side = 0;

  [[nodiscard]] std::size_t size() const { return side; }
  const std::uint8_t* operator[](std::size_t row) const { return &cells[row * side]; }
};

struct Baselines {
  int (*corner_xor)(const Cells&);
  int (*corner_xor_bytes)(const Bytes&);
  int (*row_mask)(const Cells&);  ///< For sides up to 64.
  int (*brute_force)(const Cells&);
};

/// One entry for each build of baselines.cpp that the program links.
inline std::vector<Baselines> builds;

/// Loads every cell with vectors, and does nothing else. A row takes 64 bytes or more.
std::uint64_t bare_read(const Cells& cells);
std::uint64_t bare_read(const Board& board);
std::uint64_t bare_read(const Bytes& bytes);

}  // namespace chessboard::bench
