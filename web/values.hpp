// Values on their way to and from JavaScript.
#pragma once

#include <chessboard/board.hpp>

#include <emscripten/val.h>
#include <nlohmann/json.hpp>

#include "format/board_writer.hpp"

namespace chessboard::web {

using emscripten::val;
using Json = nlohmann::json;

inline val to_js(const Json& json) {
  return val::global("JSON").call<val>("parse",
                                       json.dump(-1, ' ', false, Json::error_handler_t::replace));
}

template <typename Items, typename Convert>
Json list(const Items& items, Convert convert) {
  Json result = Json::array();
  for (const auto& item : items) result.push_back(convert(item));
  return result;
}

inline Json cells_of(const Board& board) {
  return Json::parse(format::to_text(board, format::Format::json));
}

inline Board board_of(const val& cells) {
  Board board(cells["length"].as<std::size_t>(), cells[0]["length"].as<std::size_t>());
  for (std::size_t r = 0; r < board.rows(); ++r) {
    const auto row = emscripten::convertJSArrayToNumberVector<int>(cells[r]);
    for (std::size_t c = 0; c < board.columns(); ++c) board.set(r, c, row[c] != 0);
  }
  return board;
}

}  // namespace chessboard::web
