#include <array>
#include <cstring>
#include <span>

#include "baselines.hpp"

#if defined(__x86_64__) && defined(__clang__)
#define WIDEST_VECTORS __attribute__((target("avx2")))  // Clang 16 cannot link these as clones.
#elif defined(__x86_64__)
#define WIDEST_VECTORS __attribute__((target_clones("avx512f", "avx2", "default")))
#else
#define WIDEST_VECTORS
#endif

namespace chessboard::bench {
namespace {

using Vector = std::uint64_t __attribute__((vector_size(32)));

/// Two sums, so that the loads need not wait for each other. The last loads overlap.
[[gnu::always_inline]] inline void read_into(std::array<Vector, 2>& sums,
                                             std::span<const std::byte> bytes) {
  const auto add = [&](Vector& sum, std::size_t at) {
    Vector loaded;
    std::memcpy(&loaded, &bytes[at], sizeof loaded);
    sum |= loaded;
  };
  const std::size_t last = bytes.size() - sizeof sums;
  for (std::size_t at = 0; at < last; at += sizeof sums) {
    add(sums[0], at);
    add(sums[1], at + sizeof(Vector));
  }
  add(sums[0], last);
  add(sums[1], last + sizeof(Vector));
}

[[gnu::always_inline]] inline std::uint64_t fold(const std::array<Vector, 2>& sums) {
  const Vector all = sums[0] | sums[1];
  return all[0] | all[1] | all[2] | all[3];
}

WIDEST_VECTORS std::uint64_t read_rows(const Cells& cells) {
  std::array<Vector, 2> sums{};
  for (const auto& row : cells) read_into(sums, std::as_bytes(std::span(row)));
  return fold(sums);
}

WIDEST_VECTORS std::uint64_t read_bytes(std::span<const std::byte> bytes) {
  std::array<Vector, 2> sums{};
  read_into(sums, bytes);
  return fold(sums);
}

}  // namespace

std::uint64_t bare_read(const Cells& cells) { return read_rows(cells); }

std::uint64_t bare_read(const Board& board) {
  return read_bytes(
      std::as_bytes(PackedRow(board.row(0).data(), board.rows() * board.row(0).size())));
}

std::uint64_t bare_read(const Bytes& bytes) {
  return read_bytes(std::as_bytes(std::span(bytes.cells)));
}

}  // namespace chessboard::bench
