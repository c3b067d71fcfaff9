// Jobs on plain text that several folders have.
#pragma once

#include <algorithm>
#include <charconv>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace chessboard::format {

/// "1 row", "2 rows".
std::string counted(std::uint64_t count, std::string_view noun);

/// `text` broken at spaces into lines of at most `width` bytes, where its words allow.
std::vector<std::string_view> wrap(std::string_view text, std::size_t width);

void replace_all(std::string& text, std::string_view from, std::string_view to);

/// `word` as one argument that a shell leaves alone.
std::string shell_word(std::string word);

/// Only A to Z change.
std::string lower_case(std::string text);

/// The number, such as "-1.5e3", that is the whole of `text`.
std::optional<double> decimal_in(std::string_view text);

inline bool mentions(std::string_view text, std::initializer_list<std::string_view> phrases) {
  return std::any_of(phrases.begin(), phrases.end(), [&](std::string_view phrase) {
    return text.find(phrase) != std::string_view::npos;
  });
}

/// Removes from `text` all up to and with the first `mark`, and returns what stood before that.
inline std::string_view take_until(std::string_view& text, char mark) {
  const std::string_view part = text.substr(0, text.find(mark));
  text.remove_prefix(std::min(part.size() + 1, text.size()));
  return part;
}

/// The number that is the whole of `text`.
template <typename Number>
std::optional<Number> number_in(std::string_view text) {
  Number number{};
  const char* const end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, number);
  return error == std::errc{} && stop == end ? std::optional(number) : std::nullopt;
}

}  // namespace chessboard::format
