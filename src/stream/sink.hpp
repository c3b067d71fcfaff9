#pragma once

#include <chessboard/board.hpp>
#include <chessboard/solve.hpp>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "core/bits.hpp"
#include "stream/limits.hpp"

namespace chessboard {

struct Size {
  std::size_t rows = 0;
  std::size_t columns = 0;

  bool operator==(const Size&) const = default;
};

inline Size size_of(const Board& board) { return {board.rows(), board.columns()}; }

/// Receives boards, a few rows at a time.
class Sink {
 public:
  virtual ~Sink() = default;

  virtual void begin_board(std::size_t columns) = 0;
  /// One or more packed rows, one after another.
  virtual void add_rows(std::span<const Word> words) = 0;
  virtual void end_board() = 0;

  /// The most cells that one board may have.
  [[nodiscard]] virtual std::uint64_t capacity() const { return UINT64_MAX; }
};

/// Solves each board as it streams past.
class SolvingSink final : public Sink {
 public:
  using Receive = std::function<void(Size, const Answer&)>;
  explicit SolvingSink(Receive receive) : receive_(std::move(receive)) {}

  void begin_board(std::size_t columns) override;
  void add_rows(std::span<const Word> words) override;
  void end_board() override;

 private:
  Receive receive_;
  Size size_;
  Solver solver_{1};
};

/// Builds each board whole.
class BoardSink final : public Sink {
 public:
  using Receive = std::function<void(Board)>;
  explicit BoardSink(Receive receive) : receive_(std::move(receive)) {}

  void begin_board(std::size_t columns) override;
  void add_rows(std::span<const Word> words) override;
  void end_board() override;
  [[nodiscard]] std::uint64_t capacity() const override { return max_held_cells; }

 private:
  Receive receive_;
  std::size_t columns_ = 0;
  std::vector<Word> words_;
};

/// Sends a whole board to `sink`.
void send(const Board& board, Sink& sink);

}  // namespace chessboard
