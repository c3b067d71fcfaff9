#include "format/answer_json.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <iterator>
#include <nlohmann/json.hpp>

#include "format/answer_words.hpp"
#include "stream/limits.hpp"

namespace chessboard::format {
namespace {

using Json = nlohmann::json;

InputError must_be(std::string_view key, std::string_view what) {
  return InputError(fmt::format("\"{}\" must be {}", key, what));
}

const Json& member(const Json& object, const char* key) {
  if (!object.contains(key)) throw InputError(fmt::format("\"{}\" is missing", key));
  return object[key];
}

std::size_t as_index(const Json& value, std::string_view key) {
  if (!value.is_number_unsigned()) throw must_be(key, "a whole number, 0 or more");
  return value.get<std::size_t>();
}

std::size_t index_at(const Json& object, const char* key) {
  return as_index(member(object, key), key);
}

std::array<std::size_t, 2> pair_at(const Json& object, const char* key) {
  const Json& pair = member(object, key);
  if (!pair.is_array() || pair.size() != 2) throw must_be(key, "a list of two numbers");
  return {as_index(pair[0], key), as_index(pair[1], key)};
}

Axis axis_of(const Json& object) {
  if (member(object, "axis") == "row") return Axis::row;
  if (member(object, "axis") == "column") return Axis::column;
  throw must_be("axis", R"("row" or "column")");
}

Answer answer_of(const Json& object) {
  if (object.contains("swaps") == object.contains("witness")) {
    throw InputError(R"(an answer has either "swaps" or "witness")");
  }
  if (object.contains("swaps")) {
    if (!object["swaps"].is_array()) throw must_be("swaps", "a list");
    Plan plan;
    for (const Json& swap : object["swaps"]) {
      plan.swaps.push_back({axis_of(swap), index_at(swap, "a"), index_at(swap, "b")});
    }
    return plan;
  }
  const Json& witness = object["witness"];
  if (member(witness, "kind") == "odd-rectangle") {
    return OddRectangle{pair_at(witness, "rows"), pair_at(witness, "columns")};
  }
  if (member(witness, "kind") == "unbalanced-line") {
    return UnbalancedLine{axis_of(witness), index_at(witness, "index"), index_at(witness, "ones")};
  }
  throw must_be("kind", R"("odd-rectangle" or "unbalanced-line")");
}

Claim claim_of(const Json& object) {
  const Json& moves = member(object, "moves");
  if (!moves.is_number_integer() || (moves.is_number_unsigned() && moves.get<std::int64_t>() < 0)) {
    throw must_be("moves", "a count or -1");
  }
  const Size size{index_at(object, "rows"), index_at(object, "columns")};
  return {size, moves.get<std::int64_t>(), answer_of(object)};
}

/// The place of byte `index` of `text`, which starts at `start`.
Place place_within(std::string_view text, std::size_t index, Place start) {
  for (const char byte : text.substr(0, index)) {
    start = byte == '\n' ? Place{start.line + 1, 1} : Place{start.line, start.column + 1};
  }
  return start;
}

}  // namespace

// A plan may hold half a million swaps, so it is written without a tree of JSON values.
std::string to_json(Size size, const Answer& answer) {
  std::string text = fmt::format(R"({{"rows":{},"columns":{},"moves":{},)", size.rows, size.columns,
                                 moves_of(answer));
  if (const auto* rectangle = std::get_if<OddRectangle>(&answer)) {
    text += fmt::format(R"("witness":{{"kind":"odd-rectangle","rows":[{}],"columns":[{}]}})",
                        fmt::join(rectangle->rows, ","), fmt::join(rectangle->columns, ","));
  } else if (const auto* line = std::get_if<UnbalancedLine>(&answer)) {
    text +=
        fmt::format(R"("witness":{{"kind":"unbalanced-line","axis":"{}","index":{},"ones":{}}})",
                    name_of(line->axis), line->index, line->ones);
  } else {
    text += R"("swaps":[)";
    for (const auto& [axis, a, b] : std::get<Plan>(answer).swaps) {
      if (text.back() == '}') text += ',';
      text += fmt::format(R"({{"axis":"{}","a":{},"b":{}}})", name_of(axis), a, b);
    }
    text += ']';
  }
  text += '}';
  return text;
}

std::optional<Claim> ClaimReader::next() {
  constexpr std::string_view byte_order_mark = "\uFEFF";
  if (source_.ahead(3).starts_with(byte_order_mark)) source_.skip(byte_order_mark.size());
  while (std::isspace(source_.peek()) != 0) take_byte();
  if (source_.peek() == Source::end) return std::nullopt;

  const Place start = place_;
  const std::string text = take_object();
  try {
    return claim_of(Json::parse(text));
  } catch (const Json::parse_error& error) {
    throw InputError(place_within(text, error.byte - 1, start), "this is not valid JSON");
  } catch (const Json::out_of_range&) {
    throw InputError(start, "a number in this answer is too large");
  } catch (const InputError& error) {
    throw InputError(start, error.what());
  }
}

/// Cuts out one object, so that the limits are kept before the JSON library builds anything.
std::string ClaimReader::take_object() {
  if (source_.peek() != '{') {
    throw InputError(place_,
                     "expected an answer in UTF-8 JSON, as \"chessboard solve --json\" prints");
  }
  std::string text;
  std::size_t depth = 0;
  bool in_string = false;
  bool escaped = false;
  do {
    if (source_.peek() == Source::end) throw InputError(place_, "the answer is cut short");
    if (text.size() == max_answer_bytes || depth > max_nesting) {
      throw InputError(place_,
                       fmt::format("an answer takes at most {} MiB and nests at most {} deep",
                                   max_answer_bytes >> 20, max_nesting));
    }
    const char byte = take_byte();
    text += byte;
    if (byte == '"' && !escaped) in_string = !in_string;
    escaped = byte == '\\' && !escaped;
    if (!in_string && (byte == '{' || byte == '[')) ++depth;
    if (!in_string && (byte == '}' || byte == ']')) --depth;
  } while (depth > 0);
  return text;
}

char ClaimReader::take_byte() {
  const auto byte = static_cast<char>(source_.peek());
  source_.skip(1);
  place_ = place_within({&byte, 1}, 1, place_);
  return byte;
}

}  // namespace chessboard::format
