#include "cli/boards.hpp"

#include <chessboard/solve.hpp>

#include <fmt/format.h>

#include <algorithm>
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

Reading read_grid(const Input& input, const Picture& picture, std::optional<Size> cells) {
  Reading reading = picture::find_grid(picture, cells);
  input.note("found " + in_words(reading.grid));
  return reading;
}

std::optional<Reading> grid_if_any(const Picture& picture) {
  try {
    return picture::find_grid(picture, std::nullopt);
  } catch (const InputError&) {
    return std::nullopt;
  }
}

/// Reads squares of `side` pixels, and says so if the picture seems to show another board.
Reading read_squares(const Input& input, const Picture& picture, std::size_t side) {
  const std::optional<Reading> found = grid_if_any(picture);
  const std::string advice = found ? "; --grid auto finds " + in_words(found->grid) : "";
  try {
    Board board = picture::board_of(picture, side);
    if (found && found->board != board) {
      const std::string cell = side == 1 ? "pixel" : fmt::format("square of {} pixels", side);
      input.note(fmt::format("each {} was read as a cell{}", cell, advice));
    }
    return {picture::squares_of(board, side), std::move(board)};
  } catch (const InputError& error) {
    throw InputError(error.what() + advice);
  }
}

/// A PNG may hold one cell in each pixel, or be a picture of a board.
Reading read_either(const Input& input, const Picture& picture) {
  // Smaller cells may be a pattern in the pixels of a large board.
  constexpr long smallest_cell = 8;
  Board pixels = picture::board_of(picture, 1);
  if (moves_of(solve(pixels)) >= 0) return read_squares(input, picture, 1);
  std::string advice;
  try {
    Reading found = picture::find_grid(picture, std::nullopt);
    if (std::min(pitch_of(found.grid.rows), pitch_of(found.grid.columns)) >= smallest_cell) {
      input.note("found " + in_words(found.grid));
      return found;
    }
    if (found.board != pixels) advice = "--grid auto finds " + in_words(found.grid);
  } catch (const InputError& refusal) {
    if (picture::has_over_two_colours(picture)) advice = refusal.what();
  }
  if (!advice.empty()) input.note("each pixel was read as a cell; " + advice);
  return {picture::squares_of(pixels, 1), std::move(pixels)};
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
    Reading reading = [&] {
      if (options.cell) return read_squares(input, picture, *options.cell);
      return options.shape.is_any || options.shape.stated || jpeg
                 ? read_grid(input, picture, options.shape.stated)
                 : read_either(input, picture);
    }();
    return {std::move(picture), std::move(reading)};
  } catch (const InputError& error) {
    throw input.locate(error);
  }
}

}  // namespace chessboard::cli
