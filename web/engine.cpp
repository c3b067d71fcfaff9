// The C++ that the page calls. Boards come in as text, and go out as lists of rows.
// web/src/wasm-engine.d.ts declares the same functions and types.
#include <chessboard/solve.hpp>

#include <emscripten/bind.h>

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "explain/walkthrough.hpp"
#include "format/answer_words.hpp"
#include "format/first_board.hpp"
#include "generate/generate.hpp"
#include "text/text_reader.hpp"
#include "values.hpp"

namespace chessboard::web {
namespace {

using explain::Figure;
using explain::Stage;

constexpr std::size_t max_side = 30;

val swap_to_js(const Swap& swap) {
  return object(
      {{"axis", string_to_js(format::name_of(swap.axis))}, {"a", val(swap.a)}, {"b", val(swap.b)}});
}

val strip_to_js(const Figure::Strip& strip) {
  return object({{"kind", string_to_js({&strip.kind, 1})},
                 {"label", val(strip.label)},
                 {"remark", val(strip.remark)},
                 {"rejected", val(strip.rejected)},
                 {"cells", list(strip.cells, [](auto cell) { return val(cell.value ? 1 : 0); })},
                 {"marks", list(strip.cells, [](auto cell) { return val(cell.marked); })}});
}

val rows_to_js(const Figure& figure) { return list(figure.strips, strip_to_js); }

val rows_to_js(const Board& board) {
  return rows_to_js(without_kinds(explain::Arrangement(board, {}).figure(max_side)));
}

/// `figure` with the marks of the step that ends an impossible board's walkthrough.
Figure with_faults(Figure figure, const explain::Step& last) {
  for (std::size_t r = 0; r < figure.strips.size() && last.stage == Stage::impossible; ++r) {
    figure.strips[r].cells = last.figures[0].strips[r].cells;
  }
  return figure;
}

std::vector<Note> read_into(format::FirstBoard& first, const std::string& input) {
  Source source(input);
  return text::read_text(source, first.sink(), {.is_any = true}, text::pack_rows_portable);
}

/// For text that the page wrote itself.
Board parse(const std::string& input) {
  format::FirstBoard first;
  read_into(first, input);
  return first.board();
}

val read(const std::string& input) {
  format::FirstBoard first;
  std::string notes;
  try {
    for (const auto& [place, message] : read_into(first, input)) {
      notes += "line " + std::to_string(place.line) + ": " + message + "; ";
    }
  } catch (const InputError& error) {
    const Place place = error.place().value_or(Place{});
    return object({{"error", string_to_js(error.what())},
                   {"line", val(static_cast<double>(place.line))},
                   {"column", val(static_cast<double>(place.column))}});
  }
  if (std::max(first.board().rows(), first.board().columns()) > max_side) {
    return object(
        {{"error", val("the playground holds up to " + std::to_string(max_side) + " cells a side")},
         {"tooLarge", val(true)}});
  }
  notes = first.note() ? notes + *first.note() : notes.substr(0, notes.rfind(';'));
  return object({{"rows", rows_to_js(first.board())}, {"note", val(notes)}});
}

val solve_text(const std::string& input) {
  const Board board = parse(input);
  const Answer answer = solve(board);
  const auto* plan = std::get_if<Plan>(&answer);
  const explain::Step last =
      plan != nullptr ? explain::Step{} : explain::walk_through(board, max_side).back();
  const explain::Arrangement arrangement(board, repair(board).value_or(Flips{}));
  return object({{"moves", val(moves_of(answer))},
                 {"swaps", plan != nullptr ? list(plan->swaps, swap_to_js) : val::array()},
                 {"rows", rows_to_js(with_faults(arrangement.figure(max_side), last))},
                 {"why", val(last.text)}});
}

/// A step draws only what it is about, but the page keeps the board and both lines on screen.
val walk_through(const std::string& input) {
  static constexpr std::array stages = {"board", "rectangles", "balance", "patterns",
                                        "pairs", "swap",       "answer"};
  const auto steps = explain::walk_through(parse(input), max_side);
  std::map<std::optional<Axis>, const Figure*> latest;
  Stage stage = Stage::board;
  return list(steps, [&](const explain::Step& step) {
    // An impossible board stops on the listing's line that found the fault.
    if (step.stage != Stage::impossible) stage = step.stage;
    std::set<std::optional<Axis>> current;
    for (const Figure& figure : step.figures) {
      latest[figure.line] = &figure;
      current.insert(figure.line);
    }
    val lines = val::object();
    for (const auto& [axis, figure] : latest) {
      if (!axis) continue;
      lines.set(string_to_js(format::name_of(*axis)),
                object({{"strips", rows_to_js(*figure)},
                        {"pairs", list(figure->pairs, swap_to_js)},
                        {"current", val(current.contains(axis))}}));
    }
    Figure board = *latest[std::nullopt];
    if (stage == Stage::balance) board = with_faults(board, steps.back());
    if (stage != Stage::rectangles) board = without_kinds(board);
    return object({{"stage", val(stages.at(static_cast<std::size_t>(stage)))},
                   {"title", val(step.title)},
                   {"text", val(step.text)},
                   {"variables", list(step.variables,
                                      [](const auto& variable) {
                                        return val(variable.first + " = " + variable.second);
                                      })},
                   {"swap", step.swap ? swap_to_js(*step.swap) : val::undefined()},
                   {"rows", rows_to_js(board)},
                   {"lines", lines}});
  });
}

val new_board(std::size_t rows, std::size_t columns, std::uint32_t seed) {
  generate::Random random(seed);
  return rows_to_js(generate::make_board({.size = {rows, columns}}, random));
}

}  // namespace

EMSCRIPTEN_BINDINGS(engine) {
  emscripten::constant("maxSide", max_side);
  emscripten::function("read", read);
  emscripten::function("solve", solve_text);
  emscripten::function("walkThrough", walk_through);
  emscripten::function("newBoard", new_board);
}

}  // namespace chessboard::web
