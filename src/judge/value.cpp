#include "judge/value.hpp"

#include <cmath>

#include "format/prose.hpp"

namespace chessboard::judge {

constexpr std::size_t longest_value = 200;

Value::Value(std::string_view written)
    : text(written.substr(0, longest_value)), integer(format::number_in<std::int64_t>(text)) {
  const auto parsed = integer ? static_cast<double>(*integer) : format::decimal_in(text);
  if (parsed && std::isfinite(*parsed)) number = parsed;
}

bool Value::is_nothing() const {
  return text == "None" || text == "undefined" || text == "null" || text == "()" || text == R"("")";
}

}  // namespace chessboard::judge
