#include "cli/boards.hpp"

#include <fmt/format.h>

#include <cmath>

#include "picture/jpeg.hpp"
#include "picture/png.hpp"
#include "text/text_reader.hpp"

namespace chessboard::cli {
namespace {

using picture::Picture;
using picture::Reading;

/// The pixels from the middle of one cell to the middle of the next.
long pitch_of(const std::vector<picture::Strip>& strips) {
  const auto [first, last] = std::pair(strips.front(), strips.back());
  if (strips.size() == 1) return static_cast<long>(first.end - first.begin);
  const auto span = static_cast<double>(last.begin + last.end - first.begin - first.end) / 2;
  return std::lround(span / static_cast<double>(strips.size() - 1));
}

std::string in_words(const picture::Grid& grid) {
  return fmt::format("{}x{} cells, each about {} pixels high and {} wide", grid.rows.size(),
                     grid.columns.size(), pitch_of(grid.rows), pitch_of(grid.columns));
}

}  // namespace

void read_boards(Input& input, const ReadOptions& options, Sink& sink) {
  if (starts_as_picture(input)) {
    send(read_picture(input, options).second.board, sink);
    return;
  }
  try {
    for (const Note& note :
         text::read_text(input.source(), sink, options.shape, text::pack_rows_vector)) {
      input.note(note.message, note.place);
    }
  } catch (const InputError& error) {
    throw input.locate(error);
  }
}

bool starts_as_picture(Input& input) {
  return picture::starts_as_png(input.source()) || picture::starts_as_jpeg(input.source());
}

std::pair<Picture, Reading> read_picture(Input& input, const ReadOptions& options) {
  try {
    const bool jpeg = picture::starts_as_jpeg(input.source());
    Picture picture = jpeg ? picture::read_jpeg(input.source()) : picture::read_png(input.source());
    Reading reading = picture::read_board(picture, options.shape, options.cell);
    if (!options.cell) input.note("found " + in_words(reading.grid));
    return {std::move(picture), std::move(reading)};
  } catch (const InputError& error) {
    throw input.locate(error);
  }
}

}  // namespace chessboard::cli
