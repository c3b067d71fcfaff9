#pragma once

#include <vector>

#include "stream/error.hpp"
#include "stream/shape.hpp"
#include "stream/sink.hpp"
#include "stream/source.hpp"
#include "text/fast/pack.hpp"

namespace chessboard::text {

/// Sends every board in the text to `sink`, by the rules of docs/input.md, and returns what the
/// user should hear. Throws InputError at the first fault, or if there is no board.
/// With a null `pack` it takes the plain path alone.
[[nodiscard]] std::vector<Note> read_text(Source& source, Sink& sink, const Shape& shape,
                                          PackRows pack);

}  // namespace chessboard::text
