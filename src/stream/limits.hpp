// Every limit on input. docs/input.md states them.
#pragma once

#include <cstddef>
#include <cstdint>

namespace chessboard {

inline constexpr std::size_t max_side = 1'000'000;
inline constexpr std::size_t max_nesting = 16;

/// Where the whole board or picture is in memory.
inline constexpr std::uint64_t max_held_cells = 100'000'000;
inline constexpr std::uint64_t max_pixels = 64'000'000;

/// A progressive JPEG usually has about ten.
inline constexpr int max_jpeg_scans = 100;

/// How far past a bracket the reader looks to see whether a board starts there.
inline constexpr std::size_t max_lookahead_bytes = std::size_t{8} << 20;

/// One JSON answer: enough for the longest plan of the largest board that can be held.
inline constexpr std::size_t max_answer_bytes = std::size_t{24} << 20;

}  // namespace chessboard
