#pragma once

#include <cstddef>
#include <optional>
#include <utility>

#include "cli/input.hpp"
#include "picture/picture.hpp"
#include "stream/sink.hpp"

namespace chessboard::cli {

/// Sends the boards in `input`, text or a picture, to `sink`. `cell` is the --cell flag.
void read_boards(Input& input, std::optional<std::size_t> cell, Sink& sink);

/// Reads a PNG, and the board that it shows.
std::pair<picture::Picture, Board> read_picture(Input& input, std::optional<std::size_t> cell);

/// Says once for each input that a board is not square, because a lost row looks the same.
class ShapeNote {
 public:
  explicit ShapeNote(const Input& input) : input_(input) {}
  void consider(Size size);

 private:
  const Input& input_;
  bool given_ = false;
};

}  // namespace chessboard::cli
