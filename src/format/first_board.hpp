#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>

#include "format/prose.hpp"
#include "stream/sink.hpp"

namespace chessboard::format {

/// Keeps the first board of an input, for views that show just one.
class FirstBoard {
 public:
  FirstBoard() = default;
  FirstBoard(const FirstBoard&) = delete;
  FirstBoard& operator=(const FirstBoard&) = delete;

  [[nodiscard]] Sink& sink() { return sink_; }
  [[nodiscard]] const Board& board() const { return board_; }

  [[nodiscard]] std::optional<std::string> note() const {
    if (boards_ > 1) return "this is the first of " + counted(boards_, "board");
    return std::nullopt;
  }

 private:
  Board board_{1, 1};
  std::uint64_t boards_ = 0;
  BoardSink sink_{[this](Board board) {
    if (++boards_ == 1) board_ = std::move(board);
  }};
};

}  // namespace chessboard::format
