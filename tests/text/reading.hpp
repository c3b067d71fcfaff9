#pragma once

#include <algorithm>
#include <functional>
#include <string>
#include <string_view>

#include "tests/boards.hpp"
#include "text/text_reader.hpp"

namespace chessboard::text {

/// The boards in `text` as "01/10 01/10", then any notes or error as "line:column: message".
/// `next_piece` says how many bytes each read may return.
inline std::string outcome(
    std::string_view text, PackRows pack,
    const std::function<std::size_t()>& next_piece = [] { return SIZE_MAX; },
    const Shape& shape = {.is_any = true}) {
  Source source([&](std::span<char> room) {
    const std::size_t count = text.copy(room.data(), std::min(room.size(), next_piece()));
    text.remove_prefix(count);
    return count;
  });
  std::string result;
  const auto add = [&](const std::string& part) { result += (result.empty() ? "" : " ") + part; };
  BoardSink sink([&](const Board& board) { add(text_of(board)); });
  const auto at = [](Place place) {
    return std::to_string(place.line) + ":" + std::to_string(place.column) + ": ";
  };
  try {
    for (const Note& note : read_text(source, sink, shape, pack))
      add(at(note.place) + "note: " + note.message);
  } catch (const InputError& error) {
    add(at(error.place().value_or(Place{0, 0})) + error.what());
  }
  return result;
}

/// The outcome when the user has said `shape`.
inline std::string outcome(std::string_view text, const Shape& shape, PackRows pack) {
  return outcome(
      text, pack, [] { return SIZE_MAX; }, shape);
}

}  // namespace chessboard::text
