// The values that flags take. Each parser throws std::invalid_argument, saying what it expected.
// CLI11's own conversions take "-1" as 2^64 - 1 and "010" as 8.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "format/board_writer.hpp"
#include "generate/generate.hpp"
#include "judge/boards.hpp"
#include "stream/shape.hpp"

namespace chessboard::cli {

std::uint64_t parse_number(std::string_view text, std::uint64_t least, std::uint64_t most);

/// "8" or "4x6".
Size parse_size(std::string_view text);

/// A size, or "auto".
Shape parse_grid(std::string_view text);

/// Any file name but that of a JPEG.
std::string parse_png_name(std::string_view text);

/// "2-30" or "7".
std::pair<std::size_t, std::size_t> parse_sizes(std::string_view text);

judge::Seconds parse_seconds(std::string_view text);

generate::Kind parse_kind(std::string_view text);

std::string parse_layout(std::string_view text);

/// "codejam" is a grid.
format::Format parse_format(std::string_view text);

}  // namespace chessboard::cli
