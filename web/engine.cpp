// The C++ that Play, Watch and Edit call. web/src/wasm-engine.d.ts declares it.
#include <chessboard/solve.hpp>

#include <emscripten/bind.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>

#include "explain/walkthrough.hpp"
#include "format/answer_words.hpp"
#include "format/first_board.hpp"
#include "format/table_shape.hpp"
#include "generate/generate.hpp"
#include "text/text_reader.hpp"
#include "values.hpp"

namespace chessboard::web {
namespace {

using explain::Figure;
using explain::Stage;

constexpr std::size_t max_side = 30;

Json swap_json(const Swap& swap) {
  return {{"axis", format::name_of(swap.axis)}, {"a", swap.a}, {"b", swap.b}};
}

Json strip_json(const Figure::Strip& strip) {
  return {{"kind", std::string(1, strip.kind)},
          {"label", strip.label},
          {"remark", strip.remark},
          {"rejected", strip.rejected},
          {"cells", list(strip.cells, [](auto cell) { return cell.value ? 1 : 0; })},
          {"marks", list(strip.cells, [](auto cell) { return cell.marked; })}};
}

/// `figure` with the marks of the step that ends an impossible board's walkthrough.
Figure with_faults(Figure figure, const explain::Step& last) {
  for (std::size_t r = 0; r < figure.strips.size() && last.stage == Stage::impossible; ++r) {
    figure.strips[r].cells = last.figures[0].strips[r].cells;
  }
  return figure;
}

/// Whether the command reads `input` with no flag.
bool shows_its_shape(const std::string& input) try {
  format::FirstBoard first;
  Source source(input);
  std::ignore = text::read_text(source, first.sink(), {}, text::pack_rows_portable);
  return true;
} catch (const InputError&) {
  return false;
}

val read(const std::string& input) try {
  format::FirstBoard first;
  Source source(input);
  std::vector<std::string> notes;
  for (const auto& [place, message] :
       text::read_text(source, first.sink(), {.is_any = true}, text::pack_rows_portable)) {
    notes.push_back(fmt::format("line {}: {}", place.line, message));
  }
  if (first.note()) notes.push_back(*first.note());
  const Board& board = first.board();
  if (std::max(board.rows(), board.columns()) > max_side) {
    return to_js({{"message", fmt::format("Too large: the playground holds up to {} cells a side.",
                                          max_side)}});
  }
  std::string message = fmt::format("Read a {}×{} board.", board.rows(), board.columns());
  if (!notes.empty()) message += fmt::format(" Note: {}.", fmt::join(notes, "; "));
  Json reading = {{"message", message}, {"board", cells_of(board)}};
  if (!shows_its_shape(input)) {
    reading["doubt"] = fmt::format("The table {}.", format::doubt_about(size_of(board)));
  }
  return to_js(reading);
} catch (const InputError& error) {
  const Place place = error.place().value_or(Place{});
  const std::string where = place.line > 0
                                ? fmt::format("Line {}, column {}", place.line, place.column)
                                : "Cannot read this";
  return to_js(
      {{"message", where + ": " + error.what()}, {"line", place.line}, {"column", place.column}});
}

val solve_cells(const val& cells) {
  const Board board = board_of(cells);
  const Answer answer = solve(board);
  const auto* plan = std::get_if<Plan>(&answer);
  const explain::Step last =
      plan != nullptr ? explain::Step{} : explain::walk_through(board, max_side).back();
  const explain::Arrangement arrangement(board, repair(board).value_or(Flips{}));
  return to_js({{"moves", moves_of(answer)},
                {"swaps", plan != nullptr ? list(plan->swaps, swap_json) : Json::array()},
                {"rows", list(with_faults(arrangement.figure(max_side), last).strips, strip_json)},
                {"why", last.text}});
}

/// A step draws only what it is about, but the page keeps the board and both lines on screen.
val walk_through(const val& cells) {
  static constexpr std::array stages = {"board", "rectangles", "balance", "patterns",
                                        "pairs", "swap",       "answer"};
  const auto steps = explain::walk_through(board_of(cells), max_side);
  std::map<Axis, Json, std::greater<>> lines;  // Column 0 comes first.
  Figure latest;
  Stage stage = Stage::board;
  return to_js(list(steps, [&](const explain::Step& step) -> Json {
    // An impossible board stops on the listing's line that found the fault.
    if (step.stage != Stage::impossible) stage = step.stage;
    for (auto& [axis, line] : lines) line["current"] = false;
    for (const Figure& figure : step.figures) {
      if (!figure.line) {
        latest = figure;
        continue;
      }
      lines[*figure.line] = {{"axis", format::name_of(*figure.line)},
                             {"strips", list(figure.strips, strip_json)},
                             {"pairs", list(figure.pairs, swap_json)},
                             {"current", true}};
    }
    Figure board = stage == Stage::balance ? with_faults(latest, steps.back()) : latest;
    if (stage != Stage::rectangles) board = without_kinds(board);
    return {{"stage", stages.at(static_cast<std::size_t>(stage))},
            {"title", step.title},
            {"text", step.text},
            {"variables", step.variables},
            {"swap", step.swap ? swap_json(*step.swap) : Json()},
            {"rows", list(board.strips, strip_json)},
            {"lines", list(lines, [](const auto& line) { return line.second; })}};
  }));
}

val new_board(std::size_t rows, std::size_t columns, std::uint32_t seed) {
  generate::Random random(seed);
  return to_js(cells_of(generate::make_board({.size = {rows, columns}}, random)));
}

}  // namespace

EMSCRIPTEN_BINDINGS(engine) {
  emscripten::constant("maxSide", max_side);
  emscripten::function("read", read);
  emscripten::function("solve", solve_cells);
  emscripten::function("walkThrough", walk_through);
  emscripten::function("newBoard", new_board);
}

}  // namespace chessboard::web
