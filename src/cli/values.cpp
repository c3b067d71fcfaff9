#include "cli/values.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <optional>
#include <stdexcept>

#include "format/prose.hpp"
#include "grade/layout.hpp"
#include "stream/limits.hpp"

namespace chessboard::cli {
namespace {

template <typename Number>
std::optional<Number> number_within(std::string_view text, Number least, Number most) {
  const auto number = format::number_in<Number>(text);
  return number >= least && number <= most ? number : std::nullopt;
}

/// Two numbers from 1 to `most` with one of `marks` between them, or one number twice.
std::optional<std::pair<std::size_t, std::size_t>> pair_within(std::string_view text,
                                                               std::string_view marks,
                                                               std::size_t most) {
  const std::size_t mark = text.find_first_of(marks);
  const auto first = number_within<std::size_t>(text.substr(0, mark), 1, most);
  const auto second = mark == std::string_view::npos
                          ? first
                          : number_within<std::size_t>(text.substr(mark + 1), 1, most);
  if (!first || !second) return std::nullopt;
  return std::pair(*first, *second);
}

}  // namespace

std::uint64_t parse_number(std::string_view text, std::uint64_t least, std::uint64_t most) {
  if (const auto number = number_within(text, least, most)) return *number;
  throw std::invalid_argument(fmt::format("a whole number from {} to {}", least, most));
}

Size parse_size(std::string_view text) {
  if (const auto sides = pair_within(text, "xX", max_side)) return {sides->first, sides->second};
  throw std::invalid_argument(fmt::format("N or MxN, with sides from 1 to {}", max_side));
}

Shape parse_grid(std::string_view text) {
  if (text == "auto") return {.is_any = true};
  if (const auto sides = pair_within(text, "xX", max_side))
    return {.stated = Size{sides->first, sides->second}};
  throw std::invalid_argument(fmt::format("auto, N or MxN, with sides from 1 to {}", max_side));
}

std::string parse_png_name(std::string_view text) {
  for (const std::string_view ending : {".jpg", ".jpeg", ".JPG", ".JPEG"}) {
    if (text.ends_with(ending)) {
      throw std::invalid_argument("a name such as restored.png, because the output is always PNG");
    }
  }
  return std::string(text);
}

std::pair<std::size_t, std::size_t> parse_sizes(std::string_view text) {
  const auto sizes = pair_within(text, "-", judge::max_size);
  if (sizes && sizes->first <= sizes->second) return *sizes;
  throw std::invalid_argument(
      fmt::format("a size or a rising range such as 2-30, within 1-{}", judge::max_size));
}

judge::Seconds parse_seconds(std::string_view text) {
  if (const auto seconds = number_within(text, 0.01, 3600.0)) return judge::Seconds(*seconds);
  throw std::invalid_argument("a number of seconds from 0.01 to 3600");
}

generate::Kind parse_kind(std::string_view text) {
  if (text == "solvable") return generate::Kind::solvable;
  if (text == "near-miss") return generate::Kind::near_miss;
  if (text == "unbalanced") return generate::Kind::unbalanced;
  if (text == "random") return generate::Kind::random;
  throw std::invalid_argument("solvable, near-miss, unbalanced or random");
}

std::string parse_layout(std::string_view text) {
  const std::vector<std::string_view> names = grade::layout_names();
  if (std::ranges::count(names, text) > 0) return std::string(text);
  throw std::invalid_argument(fmt::format("one of {}", fmt::join(names, ", ")));
}

format::Format parse_format(std::string_view text) {
  if (text == "json") return format::Format::json;
  if (text == "grid" || text == "codejam") return format::Format::grid;
  if (text == "csv") return format::Format::csv;
  throw std::invalid_argument("json, grid, csv or codejam");
}

}  // namespace chessboard::cli
