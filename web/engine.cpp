// The C++ that the page calls. Boards come in as text, and go out as lists of rows.
// web/src/wasm-engine.d.ts declares the same functions and types.
#include <chessboard/solve.hpp>

#include <emscripten/bind.h>

#include <array>

#include "explain/svg.hpp"
#include "format/answer_words.hpp"
#include "format/board_writer.hpp"
#include "format/first_board.hpp"
#include "generate/generate.hpp"
#include "text/text_reader.hpp"

namespace chessboard::web {
namespace {

using emscripten::val;

constexpr std::size_t max_side = 30;

val object(std::initializer_list<std::pair<const char*, val>> members) {
  val result = val::object();
  for (const auto& [name, value] : members) result.set(name, value);
  return result;
}

template <typename Items, typename Convert>
val list(const Items& items, Convert convert) {
  val result = val::array();
  for (const auto& item : items) result.call<void>("push", convert(item));
  return result;
}

val string_to_js(std::string_view view) { return val(std::string(view)); }

val swap_to_js(const Swap& swap) {
  return object(
      {{"axis", string_to_js(format::name_of(swap.axis))}, {"a", val(swap.a)}, {"b", val(swap.b)}});
}

val rows_to_js(const explain::Figure& figure) {
  return list(figure.strips, [](const explain::Figure::Strip& strip) {
    return object({{"kind", string_to_js({&strip.kind, 1})},
                   {"cells", list(strip.cells, [](auto cell) { return val(cell.value ? 1 : 0); })},
                   {"marks", list(strip.cells, [](auto cell) { return val(cell.marked); })}});
  });
}

val rows_to_js(const Board& board) {
  return rows_to_js(explain::Arrangement(board, {}).figure(max_side));
}

val step_to_js(const explain::Step& step) {
  static constexpr std::array stages = {"board", "rectangles", "balance", "patterns",
                                        "pairs", "swap",       "answer"};
  val result = object({{"stage", val(stages.at(static_cast<std::size_t>(step.stage)))},
                       {"title", val(step.title)},
                       {"text", val(step.text)},
                       {"lines", val::object()},
                       {"variables", list(step.variables, [](const auto& variable) {
                          return val(variable.first + " = " + variable.second);
                        })}});
  if (step.swap) result.set("swap", swap_to_js(*step.swap));
  for (const explain::Figure& figure : step.figures) {
    if (!figure.line) {
      result.set("rows", rows_to_js(figure));
      continue;
    }
    std::string description;
    for (const auto& strip : figure.strips) description += strip.label + ": " + strip.remark + ". ";
    result["lines"].set(
        string_to_js(format::name_of(*figure.line)),
        object({{"svg", val(explain::to_svg(figure))}, {"description", val(description)}}));
  }
  return result;
}

std::vector<Note> read_into(format::FirstBoard& first, const std::string& input) {
  Source source(input);
  return text::read_text(source, first.sink(), text::pack_rows_portable);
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
    return object({{"error", val("the playground holds up to " + std::to_string(max_side) +
                                 " cells a side; the command solves larger boards")}});
  }
  notes = first.note() ? notes + *first.note() : notes.substr(0, notes.rfind(';'));
  return object({{"rows", rows_to_js(first.board())}, {"note", val(notes)}});
}

val solve_text(const std::string& input) {
  const Board board = parse(input);
  const Answer answer = solve(board);
  const auto* plan = std::get_if<Plan>(&answer);
  return object({{"moves", val(moves_of(answer))},
                 {"swaps", plan != nullptr ? list(plan->swaps, swap_to_js) : val::array()},
                 {"words", val(format::describe(answer, size_of(board), ""))}});
}

val walk_through(const std::string& input) {
  return list(explain::walk_through(parse(input), max_side), step_to_js);
}

val scramble(std::size_t rows, std::size_t columns, std::uint32_t seed) {
  generate::Random random(seed);
  return rows_to_js(generate::make_board({.size = {rows, columns}}, random));
}

}  // namespace

EMSCRIPTEN_BINDINGS(engine) {
  emscripten::constant("maxSide", max_side);
  emscripten::function("read", read);
  emscripten::function("solve", solve_text);
  emscripten::function("walkThrough", walk_through);
  emscripten::function("scramble", scramble);
}

}  // namespace chessboard::web
