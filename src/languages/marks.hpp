// Marks each `return` in code of C's family, so that a driver can tell which ones were reached.
#pragma once

#include <string>
#include <string_view>

namespace chessboard::languages {

/// What takes the place of two words. In each, {line} stands for the number of the line.
struct Marks {
  std::string_view for_return{};
  std::string_view for_minus_one{};  ///< Only where -1 is returned: alone, or as a side of `?:`.
};

/// Strings, comments and line numbers stay as they are. This is no parser, so the result may not
/// compile, or may do something else. No verdict may rest on it.
std::string marked(std::string_view code, const Marks& marks);

}  // namespace chessboard::languages
