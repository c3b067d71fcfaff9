#include "stream/error.hpp"

#include <fmt/format.h>

namespace chessboard {

std::string excerpt(std::string_view text) {
  constexpr std::size_t longest = 24;
  return fmt::format("{:?}{}", text.substr(0, longest), text.size() > longest ? "..." : "");
}

}  // namespace chessboard
