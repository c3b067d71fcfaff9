#include "cli/boards.hpp"

#include <fmt/format.h>

#include "format/shape_note.hpp"
#include "picture/png.hpp"
#include "text/text_reader.hpp"

namespace chessboard::cli {

void read_boards(Input& input, std::optional<std::size_t> cell, Sink& sink) {
  if (picture::starts_as_png(input.source())) {
    send(read_picture(input, cell).second, sink);
    return;
  }
  try {
    for (const Note& note : text::read_text(input.source(), sink, text::pack_rows_vector)) {
      input.note(note.message, note.place);
    }
  } catch (const InputError& error) {
    throw input.locate(error);
  }
}

std::pair<picture::Picture, Board> read_picture(Input& input, std::optional<std::size_t> cell) {
  try {
    picture::Picture picture = picture::read_png(input.source());
    Board board = picture::board_of(picture, cell.value_or(1));
    if (const std::size_t likely = cell ? 1 : picture::likely_cell(board); likely > 1) {
      input.note(
          fmt::format("each pixel was read as a cell, but this looks like --cell {}", likely));
    }
    return {std::move(picture), std::move(board)};
  } catch (const InputError& error) {
    throw input.locate(error);
  }
}

void ShapeNote::consider(Size size) {
  if (given_) return;
  if (const auto note = format::note_on_shape(size)) {
    input_.note(*note);
    given_ = true;
  }
}

}  // namespace chessboard::cli
