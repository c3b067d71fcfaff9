// The values that flags take. Each parser throws std::invalid_argument, saying what it expected.
// CLI11's own conversions take "-1" as 2^64 - 1 and "010" as 8.
#pragma once

#include <fmt/format.h>

#include <stdexcept>

#include "format/prose.hpp"
#include "judge/boards.hpp"
#include "stream/shape.hpp"

namespace chessboard::cli {

template <typename Number>
Number number_within(std::string_view text, Number least, Number most, const std::string& wanted) {
  const auto number = format::number_in<Number>(text);
  if (number >= least && number <= most) return number.value_or(least);
  throw std::invalid_argument(wanted);
}

/// Two numbers from 1 to `most` with one of `marks` between them, or one number twice.
template <typename Pair>
Pair pair_within(std::string_view text, const char* marks, std::size_t most,
                 const std::string& wanted) {
  const std::size_t mark = text.find_first_of(marks);
  const std::string_view second = mark == std::string_view::npos ? text : text.substr(mark + 1);
  return {number_within<std::size_t>(text.substr(0, mark), 1, most, wanted),
          number_within<std::size_t>(second, 1, most, wanted)};
}

template <std::uint64_t Least, std::uint64_t Most = UINT64_MAX>
std::uint64_t parse_number(std::string_view text) {
  return number_within(text, Least, Most, fmt::format("a whole number from {} to {}", Least, Most));
}

inline Size parse_size(std::string_view text) {
  return pair_within<Size>(text, "xX", max_side,
                           fmt::format("N or MxN, with sides from 1 to {}", max_side));
}

inline Shape parse_grid(std::string_view text) try {
  return text == "auto" ? Shape{.is_any = true} : Shape{.stated = parse_size(text)};
} catch (const std::invalid_argument& wanted) {
  throw std::invalid_argument(fmt::format("auto, {}", wanted.what()));
}

inline std::string parse_png_name(const std::string& text) {
  const std::string name = format::lower_case(text);
  if (!name.ends_with(".jpg") && !name.ends_with(".jpeg")) return text;
  throw std::invalid_argument("a name such as restored.png, because the output is always PNG");
}

inline judge::Sizes parse_sizes(std::string_view text) {
  const auto wanted =
      fmt::format("a size or a rising range such as 2-30, within 1-{}", judge::max_size);
  const auto sizes = pair_within<judge::Sizes>(text, "-", judge::max_size, wanted);
  if (sizes.smallest > sizes.largest) throw std::invalid_argument(wanted);
  return sizes;
}

inline judge::Seconds parse_seconds(std::string_view text) {
  return judge::Seconds(number_within(text, 0.01, 3600.0, "a number of seconds from 0.01 to 3600"));
}

}  // namespace chessboard::cli
