#include "text/cell.hpp"

#include <algorithm>
#include <charconv>

namespace chessboard::text {
namespace {

constexpr auto npos = std::string_view::npos;

bool equals_in_any_case(std::string_view text, std::string_view lower_case) {
  return std::equal(text.begin(), text.end(), lower_case.begin(), lower_case.end(),
                    [](char a, char b) { return (a >= 'A' && a <= 'Z' ? a - 'A' + 'a' : a) == b; });
}

bool is_binary_digit(char byte) { return byte == '0' || byte == '1'; }

bool is_ellipsis(std::string_view field) {
  return field == "…" || (field.size() >= 2 && field.find_first_not_of('.') == npos);
}

/// A number kept as digits, because a double would round 1.00000000000000001 to 1.
struct Decimal {
  bool negative = false;
  std::string_view whole;
  std::string_view fraction;
  std::int64_t exponent = 0;
};

std::optional<Decimal> parse_decimal(std::string_view text) {
  const auto take_one_of = [&](std::string_view symbols) {
    if (text.empty() || symbols.find(text[0]) == npos) return '\0';
    const char symbol = text[0];
    text.remove_prefix(1);
    return symbol;
  };
  const auto take_digits = [&] {
    std::size_t count = 0;
    while (count < text.size() && text[count] >= '0' && text[count] <= '9') ++count;
    const std::string_view digits = text.substr(0, count);
    text.remove_prefix(count);
    return digits;
  };

  Decimal number;
  number.negative = take_one_of("+-") == '-';
  number.whole = take_digits();
  if (take_one_of(".,") != '\0') number.fraction = take_digits();
  if (number.whole.empty() && number.fraction.empty()) return std::nullopt;
  if (take_one_of("eE") != '\0') {
    const bool negative = take_one_of("+-") == '-';
    const std::string_view digits = take_digits();
    if (std::from_chars(digits.data(), digits.data() + digits.size(), number.exponent).ec !=
        std::errc{}) {
      return std::nullopt;
    }
    if (negative) number.exponent = -number.exponent;
  }
  if (!text.empty()) return std::nullopt;
  return number;
}

}  // namespace

std::optional<bool> parse_cell(std::string_view field) {
  if (field.size() == 1 && is_binary_digit(field[0])) return field[0] == '1';
  if (equals_in_any_case(field, "true")) return true;
  if (equals_in_any_case(field, "false")) return false;

  // With two digits before the point, as in "01", these may be two cells.
  const auto number = parse_decimal(field);
  if (!number || number->whole.size() > 1) return std::nullopt;
  const bool whole_is_zero = number->whole.empty() || number->whole == "0";
  const std::size_t digit = number->fraction.find_first_not_of('0');
  if (whole_is_zero && digit == npos) return false;
  if (number->negative) return std::nullopt;
  if (number->whole == "1" && digit == npos && number->exponent == 0) return true;
  // Fortran writes 1 as 0.1000E+01.
  if (whole_is_zero && number->fraction[digit] == '1' &&
      digit == number->fraction.find_last_not_of('0') &&
      number->exponent == static_cast<std::int64_t>(digit) + 1) {
    return true;
  }
  return std::nullopt;
}

std::optional<std::uint64_t> parse_count(std::string_view field) {
  std::uint64_t count = 0;
  const char* const end = field.data() + field.size();
  const auto [stop, error] = std::from_chars(field.data(), end, count);
  if (error != std::errc{} || stop != end || (field.size() > 1 && field[0] == '0')) {
    return std::nullopt;
  }
  return count;
}

bool is_run(std::string_view field) {
  return field.size() >= 2 && std::all_of(field.begin(), field.end(), is_binary_digit);
}

bool is_value(std::string_view field) {
  if (parse_cell(field) || parse_decimal(field) || is_ellipsis(field)) return true;
  const auto stand_ins = {"nan", "na", "n/a", "#n/a", "<na>", "inf", "none", "null", "nil"};
  return std::any_of(stand_ins.begin(), stand_ins.end(),
                     [&](const char* word) { return equals_in_any_case(field, word); });
}

InputError bad_cell(Place place, std::string_view field) {
  if (field.empty()) return {place, "expected 0 or 1, found an empty cell"};
  if (is_ellipsis(field)) {
    return {place, excerpt(field) +
                       " means that the printer left cells out; save the whole board, e.g. with "
                       "numpy.savetxt"};
  }
  return {place, "expected 0 or 1, found " + excerpt(field)};
}

InputError bad_run(Place place, std::string_view field) {
  const std::size_t good = field.find_first_not_of("01");
  // A word, or a number such as 0.5, is clearer when shown whole.
  if (good == 0 || good == npos || (good == 1 && field[1] == '.')) return bad_cell(place, field);
  const std::string_view rest = field.substr(good);
  return bad_cell({place.line, place.column + good}, rest.substr(0, rest.find_first_of("01")));
}

}  // namespace chessboard::text
