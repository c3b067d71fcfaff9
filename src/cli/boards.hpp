#pragma once

#include <utility>

#include "cli/commands.hpp"
#include "cli/input.hpp"
#include "picture/grid.hpp"
#include "picture/picture.hpp"
#include "stream/sink.hpp"

namespace chessboard::cli {

/// Sends the boards in `input`, text or a picture, to `sink`.
void read_boards(Input& input, const PictureOptions& options, Sink& sink);

bool starts_as_picture(Input& input);

/// Reads a PNG or a JPEG, and the board that it shows.
std::pair<picture::Picture, picture::Reading> read_picture(Input& input,
                                                           const PictureOptions& options);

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
