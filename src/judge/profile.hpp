#pragma once

#include <array>
#include <cstddef>
#include <string>

#include "judge/trial.hpp"

namespace chessboard::judge {

/// A solution's results by kind of board, at even and at odd size.
struct Profile {
  struct Score {
    std::size_t tried = 0;
    std::size_t passed = 0;

    bool operator==(const Score&) const = default;
  };

  std::array<std::array<Score, 2>, kind_names.size()> scores{};

  void add(const Trial& trial) {
    Score& score = scores.at(static_cast<std::size_t>(trial.kind)).at(trial.n % 2);
    ++score.tried;
    if (trial.passed()) ++score.passed;
  }

  [[nodiscard]] bool empty() const { return scores == Profile().scores; }

  /// Even size, then odd: "." for right, "X" for a failure, and "?" if none was tried.
  [[nodiscard]] std::string marks(std::size_t kind) const {
    std::string text;
    for (const auto& [tried, passed] : scores.at(kind)) {
      text += ".X?"[tried == 0 ? 2 : static_cast<int>(passed < tried)];
    }
    return text;
  }
};

}  // namespace chessboard::judge
