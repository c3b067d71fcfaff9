#pragma once

#include <cstddef>
#include <cstdint>
#include <numeric>
#include <random>
#include <utility>
#include <vector>

namespace chessboard::generate {

/// The standard fixes mt19937_64's output but not its distributions or std::shuffle, so these
/// are our own: a seed gives the same boards everywhere.
class Random {
 public:
  explicit Random(std::uint64_t seed) : engine_(seed) {}

  std::uint64_t word() { return engine_(); }
  bool coin() { return (word() & 1) != 0; }

  /// From 0 to `bound` - 1. Our bounds are so far below 2^64 that the bias does not show.
  std::size_t below(std::size_t bound) { return static_cast<std::size_t>(word() % bound); }

  template <typename T>
  void shuffle(std::vector<T>& items) {
    for (std::size_t k = items.size(); k > 1; --k) std::swap(items[k - 1], items[below(k)]);
  }

  /// The numbers below `count`, in any order.
  std::vector<std::size_t> order(std::size_t count) {
    std::vector<std::size_t> numbers(count);
    std::iota(numbers.begin(), numbers.end(), std::size_t{0});
    shuffle(numbers);
    return numbers;
  }

 private:
  std::mt19937_64 engine_;
};

/// A seed that nobody can guess.
inline std::uint64_t drawn_seed() {
  std::random_device device;
  return std::uniform_int_distribution<std::uint64_t>()(device);
}

}  // namespace chessboard::generate
