// The probes of C++. They show numbers, the standard containers, and the learner's own classes.
#include <cstddef>
#include <exception>
#include <type_traits>
#include <utility>

#include "judge_events.h"

extern "C" void* __asan_region_is_poisoned(void* start, std::size_t size);  // NOLINT

namespace chessboard_judge {

// Checks of our own code would only take time to compile.
#define JUDGE_UNCHECKED __attribute__((no_sanitize("address", "undefined"), noinline))

inline int open_objects = 0;
inline int first_field = 0;  // The place in the event at which it goes.

/// A reference may have outlived its object, and the solution may never look at it again.
inline bool is_alive(const volatile void* start, std::size_t size) {
  return __asan_region_is_poisoned(const_cast<void*>(start), size) == nullptr;
}

template <typename Adaptor>
struct Inside : Adaptor {
  static const auto& of(const Adaptor& adaptor) { return adaptor.*&Inside::c; }
};

template <typename Value>
bool put(const Value& value);

/// Says whether all could be shown, as `put` does.
template <typename Iterator, typename Put>
JUDGE_UNCHECKED bool put_each(Iterator at, Iterator end, const char* brackets, Put put_one) {
  judge_put("%c", brackets[0]);
  for (bool is_first = true; at != end; ++at, is_first = false) {
    if (!judge_put(is_first ? "" : ", ")) return judge_put("...%c", brackets[1]), true;
    if (!put_one(*at)) return false;
  }
  return judge_put("%c", brackets[1]), true;
}

template <typename Item>
JUDGE_UNCHECKED bool put_array(const Item* first, std::size_t size) {
  if constexpr (std::is_same_v<Item, char>) {
    std::size_t length = 0;
    while (length < size && first[length] != 0) ++length;
    if (length > 0 && *first >= ' ') return judge_put_text(first, length), true;
  }
  return put_each(first, first + size, "[]", put<Item>);
}

template <typename Number>
JUDGE_UNCHECKED bool put_number(const Number& number) {
  if constexpr (std::is_same_v<Number, bool>) {
    judge_put(reinterpret_cast<const char&>(number) != 0 ? "true" : "false");
  } else if constexpr (std::is_same_v<Number, char>) {
    judge_put_character(number);
  } else if constexpr (std::is_floating_point_v<Number>) {
    judge_put("%.*g", sizeof(Number) == sizeof(float) ? 6 : 15, static_cast<double>(number));
  } else {
    judge_put(std::is_unsigned_v<Number> ? "%llu" : "%lld", static_cast<long long>(number));
    return static_cast<Number>(static_cast<long long>(number)) == number;
  }
  return true;
}

template <typename Container>
JUDGE_UNCHECKED bool put_container(const Container& items) {
  using Item = typename Container::value_type;
  if constexpr (requires {
                  typename Container::traits_type;
                  judge_put_text(items.data(), 0);
                }) {
    if (!is_alive(items.data(), items.size())) return false;
    return judge_put_text(items.data(), items.size()), true;
  } else if constexpr (requires { typename Container::mapped_type; }) {
    return put_each(items.begin(), items.end(), "{}", [](const Item& item) {
      return put(item.first) && (judge_put(": "), put(item.second));
    });
  } else {
    constexpr bool is_set = requires { typename Container::key_type; };
    return put_each(items.begin(), items.end(), is_set ? "{}" : "[]", put<Item>);
  }
}

template <typename Tuple, std::size_t... places>
JUDGE_UNCHECKED bool put_tuple(const Tuple& tuple, std::index_sequence<places...> /*all*/) {
  return ((judge_put(places == 0 ? "(" : ", "), put(get<places>(tuple))) && ...) &&
         (judge_put(")"), true);
}

/// Says whether the value could be shown. The learner's own classes come first, so that none of
/// their code runs.
template <typename Value>
JUDGE_UNCHECKED bool put(const Value& value) {
  if constexpr (std::is_object_v<Value>) {
    if (!is_alive(__builtin_addressof(value), sizeof(Value))) return false;
  }
  if constexpr (requires { value.judge_fields(); }) {
    if (!judge_put("{")) return judge_put("...}"), true;
    const int outer = std::exchange(first_field, judge_name(nullptr));
    ++open_objects, value.judge_fields(), --open_objects;
    return first_field = outer, judge_put("}"), true;
  } else if constexpr (std::is_arithmetic_v<Value> || std::is_enum_v<Value>) {
    return put_number(value);
  } else if constexpr (std::is_bounded_array_v<Value>) {
    return put_array(value, std::extent_v<Value>);
  } else if constexpr (requires {
                         typename Value::container_type;
                         value.size();
                       }) {
    return put(Inside<Value>::of(value));
  } else if constexpr (requires {
                         typename Value::value_type;
                         value.begin() != value.end();
                       }) {
    return put_container(value);
  } else if constexpr (requires { value.test(0), value.to_ullong(); }) {
    for (auto k = value.size(); k > 0 && judge_put(value.test(k - 1) ? "1" : "0");) --k;
    return true;
  } else if constexpr (requires { value.has_value(), *value; }) {
    return value.has_value() ? put(*value) : (judge_put("nullopt"), true);
  } else if constexpr (requires { std::tuple_size<Value>::value; }) {
    return put_tuple(value, std::make_index_sequence<std::tuple_size<Value>::value>());
  } else {
    return false;
  }
}

/// A variable, a field, or with no name a result.
inline int start(const char* name) {
  if (open_objects == 0) return judge_name(name);
  const int place = judge_name(nullptr);
  return judge_put(place == first_field ? "%s: " : ", %s: ", name), place;
}

/// A constant may have no address, so it is taken by value.
template <typename Value>
concept Constant = std::is_const_v<std::remove_reference_t<Value>> &&
                   std::is_arithmetic_v<std::remove_reference_t<Value>>;

template <typename Value>
  requires(!Constant<Value>)
JUDGE_UNCHECKED void judge_show(const char* name, Value&& value, int /*first choice*/) {
  if (const int place = start(name); !put(value)) judge_take_back(place);
}

template <typename Value>
  requires std::is_arithmetic_v<Value>
JUDGE_UNCHECKED void judge_show(const char* name, Value value, long /*second choice*/) {
  judge_show(name, value, 0);
}

/// For an array whose size is a variable, which no template takes.
inline void judge_show(const char* /*name*/, const void* /*array*/, ...) {}

template <typename Item>
JUDGE_UNCHECKED void judge_row(const char* name, const Item* first, std::size_t size) {
  if (const int place = start(name); !put_array(first, size)) judge_take_back(place);
}

template <typename Item>
JUDGE_UNCHECKED void judge_table(const char* name, const Item* first, std::size_t rows,
                                 std::size_t columns) {
  const int place = start(name);
  bool is_shown = true;
  std::size_t k = 0;
  for (; k < rows && is_shown && judge_put(k == 0 ? "[" : ", "); ++k) {
    is_shown = put_array(first + k * columns, columns);
  }
  is_shown ? void(judge_put(k < rows ? "...]" : "]")) : judge_take_back(place);
}

// These may stand in a function that the compiler runs.

constexpr bool judge_step(int line) { return !std::is_constant_evaluated() && judge_line(line); }

/// `Declared` is the function's own type, where it states one.
template <typename Declared = void, typename Value = Declared>
constexpr auto judge_gave(Value value) {
  std::conditional_t<std::is_void_v<Declared>, Value, Declared> result = std::move(value);
  if (!std::is_constant_evaluated() && judge_result()) judge_show(nullptr, result, 0), judge_send();
  return result;
}

struct JudgeFrame {
  int errors = std::is_constant_evaluated() ? 0 : std::uncaught_exceptions();

  static constexpr bool enter(const char* function) {
    return !std::is_constant_evaluated() && judge_enter(function);
  }
  constexpr ~JudgeFrame() {
    if (!std::is_constant_evaluated()) judge_leave(std::uncaught_exceptions() > errors);
  }
};

/// It ends after the returned value is computed, so the outer function's is the last.
struct JudgeReturn {
  int line;
  constexpr ~JudgeReturn() { judge_step(line); }
};

}  // namespace chessboard_judge

using chessboard_judge::judge_gave, chessboard_judge::judge_row, chessboard_judge::judge_show,
    chessboard_judge::judge_step, chessboard_judge::judge_table, chessboard_judge::JudgeFrame,
    chessboard_judge::JudgeReturn;
