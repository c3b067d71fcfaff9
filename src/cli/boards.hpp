#pragma once

#include <utility>

#include "cli/commands.hpp"
#include "cli/input.hpp"
#include "picture/grid.hpp"
#include "picture/picture.hpp"
#include "stream/sink.hpp"

namespace chessboard::cli {

/// Sends the boards in `input`, text or a picture, to `sink`.
void read_boards(Input& input, const ReadOptions& options, Sink& sink);

bool starts_as_picture(Input& input);

/// Reads a PNG or a JPEG, and the board that it shows.
std::pair<picture::Picture, picture::Reading> read_picture(Input& input,
                                                           const ReadOptions& options);

}  // namespace chessboard::cli
