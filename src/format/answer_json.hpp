// Answers as JSON, in the format of docs/command.md.
#pragma once

#include <chessboard/answer.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/flips.hpp"
#include "stream/error.hpp"
#include "stream/sink.hpp"
#include "stream/source.hpp"

namespace chessboard::format {

/// One object, with no line end.
std::string to_json(Size size, const Answer& answer, const Flips& flips = {});

/// What a JSON answer says, true or not.
struct Claim {
  Size size;
  std::int64_t moves = 0;
  Answer answer;
  Flips flips;
};

/// Reads JSON answers that stand one after another.
class ClaimReader {
 public:
  explicit ClaimReader(Source& source) : source_(source) {}

  /// The next answer, or nothing at the end. Throws InputError.
  std::optional<Claim> next();

 private:
  std::string take_object();
  char take_byte();

  Source& source_;
  Place place_;
  std::vector<bool> line_ends_;  // Which bytes of the last object were line ends.
};

}  // namespace chessboard::format
