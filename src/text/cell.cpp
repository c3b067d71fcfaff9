#include "text/cell.hpp"

#include <algorithm>
#include <utility>

#include "format/prose.hpp"
#include "text/symbol.hpp"

namespace chessboard::text {
namespace {

constexpr auto npos = std::string_view::npos;

bool equals_in_any_case(std::string_view text, std::string_view lower_case) {
  return std::equal(text.begin(), text.end(), lower_case.begin(), lower_case.end(),
                    [](char a, char b) { return (a | 0x20) == b; });
}

bool is_binary_digit(char byte) { return byte == '0' || byte == '1'; }

bool is_ellipsis(std::string_view field) {
  return field == "…" || (field.size() >= 2 && field.find_first_not_of('.') == npos);
}

/// It works on the digits, because a double would round 1.00000000000000001 to 1.
std::optional<bool> parse_decimal_cell(std::string_view text) {
  const bool negative = text.starts_with('-');
  if (negative || text.starts_with('+')) text.remove_prefix(1);
  const std::string_view digits = text.substr(0, text.find_first_not_of("01.,"));
  std::optional<std::int64_t> exponent = 0;
  if (text.remove_prefix(digits.size()); !text.empty()) {
    if (text[0] != 'e' && text[0] != 'E') return std::nullopt;
    exponent = format::number_in<std::int64_t>(text.substr(text.substr(1, 1) == "+" ? 2 : 1));
  }
  // With two digits before the point, as in "01", these may be two cells.
  const std::size_t point = std::min(digits.find_first_of(".,"), digits.size());
  if (!exponent || point > 1 || digits.find_first_of("01") == npos ||
      digits.find_first_of(".,", point + 1) != npos)
    return std::nullopt;
  const std::size_t one = digits.find('1');
  if (one == npos) return false;
  // Fortran writes 1 as 0.1000E+01.
  const bool is_one = !negative && one == digits.rfind('1') &&
                      std::cmp_equal(*exponent, one < point ? 0 : one - point);
  return is_one ? std::optional(true) : std::nullopt;
}

}  // namespace

std::optional<bool> parse_cell(std::string_view field) {
  if (field.size() == 1 && is_binary_digit(field[0])) return field[0] == '1';
  if (equals_in_any_case(field, "true")) return true;
  if (equals_in_any_case(field, "false")) return false;
  return parse_decimal_cell(field);
}

std::string_view without_name(std::string_view field) {
  const std::size_t start = field.find_last_of(field.ends_with(')') ? '(' : '.');
  if (start != npos && (field.ends_with(')') || field.ends_with('_'))) {
    // Taking "0110(1)" or "b=0110(1)" for one cell would hide the rest.
    const bool is_name = is_letter(field[0]) && field.find_first_of(":=") == npos;
    return is_name ? field.substr(start + 1, field.size() - start - 2) : "";
  }
  for (const std::string_view type : {"u8", "i8", "u32", "i32", "u64", "i64", "u", "L", "f"}) {
    if (field.ends_with(type)) return field.substr(0, field.size() - type.size());
  }
  return {};
}

std::optional<std::uint64_t> parse_count(std::string_view field) {
  if (field.size() > 1 && field[0] == '0') return std::nullopt;
  return format::number_in<std::uint64_t>(field);
}

bool is_run(std::string_view field) {
  return field.size() >= 2 && std::all_of(field.begin(), field.end(), is_binary_digit);
}

bool is_value(std::string_view field) {
  std::string number(field);
  std::replace(number.begin(), number.end(), ',', '.');
  if (field.empty() || parse_cell(field) || is_ellipsis(field) || format::decimal_in(number))
    return true;
  const auto missing_values = {"nan", "na", "n/a", "#n/a", "<na>", "inf", "none", "null", "nil"};
  return std::any_of(missing_values.begin(), missing_values.end(),
                     [&](const char* word) { return equals_in_any_case(field, word); });
}

bool has_key_sign(std::string_view field) {
  return field.find('=') != npos || (field.find(':') != npos && field.find("::") == npos);
}

InputError bad_cell(Place place, std::string_view field) {
  constexpr auto advice = "save the whole board, e.g. with numpy.savetxt";
  if (is_ellipsis(field))
    return error_at(place, "{} means that the printer left cells out; {}", excerpt(field), advice);
  return {place, "expected 0 or 1, found " + (field.empty() ? "an empty cell" : excerpt(field))};
}

InputError bad_run(Place place, std::string_view field) {
  const std::size_t good = field.find_first_not_of("01");
  // A word, or a number such as 0.5, is clearer when shown whole.
  if (good == 0 || good == npos || (good == 1 && field[1] == '.')) return bad_cell(place, field);
  const std::string_view rest = field.substr(good);
  return bad_cell({place.line, place.column + good}, rest.substr(0, rest.find_first_of("01")));
}

}  // namespace chessboard::text
