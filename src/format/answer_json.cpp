#include "format/answer_json.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <functional>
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

std::array<std::size_t, 2> as_pair(const Json& pair, std::string_view key) {
  if (!pair.is_array() || pair.size() != 2) throw must_be(key, "a list of two numbers");
  return {as_index(pair[0], key), as_index(pair[1], key)};
}

std::array<std::size_t, 2> pair_at(const Json& object, const char* key) {
  return as_pair(member(object, key), key);
}

Flips flips_of(const Json& object) {
  const Json list = object.value("flips", Json::array());
  if (!list.is_array()) throw must_be("flips", "a list");
  Flips flips;
  for (const Json& flip : list) {
    const auto [row, column] = as_pair(flip, "flip");
    flips.push_back({row, column});
  }
  return flips;
}

Axis axis_of(const Json& object) {
  if (member(object, "axis") == "row") return Axis::row;
  if (member(object, "axis") == "column") return Axis::column;
  throw must_be("axis", R"("row" or "column")");
}

/// A tree of JSON values can be forty times the size of its text. So the parser asks this filter
/// what to keep: the swaps go straight into a plan, and what no answer could need is dropped.
class Filter {
 public:
  bool operator()(int depth, Json::parse_event_t event, const Json& value) {
    using Event = Json::parse_event_t;
    const auto level = static_cast<std::size_t>(depth);
    if (level > deepest) return false;
    if (event == Event::key) return enter_field(level, value.get_ref<const std::string&>());
    const bool starts = event == Event::object_start || event == Event::array_start;
    if (in_swaps_ && level == 2 && !starts) {
      add_swap(value);
      return false;
    }
    if (event == Event::object_end || event == Event::array_end) return true;
    items_[level + 1] = 0;
    return (in_swaps_ && level == 2) ||
           ++items_[level] <= (in_flips_ && level == 2 ? too_many_flips : longest_list);
  }

  /// Throws the first fault in the swaps.
  Plan take_plan() {
    if (fault_) throw InputError(*fault_);
    return std::move(plan_);
  }

 private:
  static constexpr std::size_t deepest = 3;            // As in witness.rows[0].
  static constexpr std::size_t longest_list = 3;       // Enough to see that a list is not a pair.
  static constexpr std::size_t too_many_flips = 5000;  // For any board that can be held.
  static_assert(4 * too_many_flips * too_many_flips >= max_held_cells);
  static constexpr auto fields =
      std::to_array<std::string_view>({"a", "axis", "b", "columns", "flips", "index", "kind",
                                       "moves", "ones", "rows", "swaps", "witness"});

  bool enter_field(std::size_t level, std::string_view name) {
    items_[level] = 0;
    if (level == 1) in_swaps_ = name == "swaps";
    if (level == 1) in_flips_ = name == "flips";
    if (level == 1 && in_swaps_) {  // Of two fields with one name, the last counts.
      plan_ = {};
      fault_.reset();
    }
    return std::find(fields.begin(), fields.end(), name) != fields.end();
  }

  void add_swap(const Json& swap) {
    try {
      if (!fault_) plan_.swaps.push_back({axis_of(swap), index_at(swap, "a"), index_at(swap, "b")});
    } catch (const InputError& error) {
      fault_ = error.what();  // It waits, because invalid JSON further on is the better message.
    }
  }

  std::array<std::size_t, deepest + 2> items_{};  // So far in the open list at each level.
  bool in_swaps_ = false;
  bool in_flips_ = false;
  Plan plan_;
  std::optional<std::string> fault_;
};

Answer answer_of(const Json& object, Filter& filter) {
  if (object.contains("swaps") == object.contains("witness")) {
    throw InputError(R"(an answer has either "swaps" or "witness")");
  }
  if (object.contains("swaps")) {
    if (!object["swaps"].is_array()) throw must_be("swaps", "a list");
    return filter.take_plan();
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

Claim claim_of(const std::string& text) {
  Filter filter;
  const Json object = Json::parse(text, std::ref(filter));
  const Json& moves = member(object, "moves");
  if (!moves.is_number_integer() || (moves.is_number_unsigned() && moves.get<std::int64_t>() < 0)) {
    throw must_be("moves", "a count or -1");
  }
  const Size size{index_at(object, "rows"), index_at(object, "columns")};
  return {size, moves.get<std::int64_t>(), answer_of(object, filter), flips_of(object)};
}

Place place_after(Place place, bool line_end) {
  return line_end ? Place{place.line + 1, 1} : Place{place.line, place.column + 1};
}

}  // namespace

// A plan may hold half a million swaps, so it is written without a tree of JSON values.
std::string to_json(Size size, const Answer& answer, const Flips& flips) {
  std::string text = fmt::format(R"({{"rows":{},"columns":{},"moves":{},)", size.rows, size.columns,
                                 moves_of(answer));
  for (const Flip& flip : flips) {
    text += fmt::format("{}[{},{}]{}", &flip == &flips.front() ? R"("flips":[)" : "", flip.row,
                        flip.column, &flip == &flips.back() ? "]," : ",");
  }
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
    return claim_of(text);
  } catch (const Json::parse_error& error) {
    Place place = start;
    for (std::size_t k = 0; k + 1 < error.byte && k < text.size(); ++k) {
      place = place_after(place, line_ends_[k]);
    }
    throw InputError(place, "this is not valid JSON");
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
  line_ends_.clear();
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
    // The library's errors quote all the space before a fault, with eight bytes for each of these.
    text += !in_string && (byte == '\n' || byte == '\r' || byte == '\t') ? ' ' : byte;
    line_ends_.push_back(byte == '\n');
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
  place_ = place_after(place_, byte == '\n');
  return byte;
}

}  // namespace chessboard::format
