// The instrumenter. README.md says what a language gives it.
#pragma once

#include <string>
#include <string_view>

#include "judge/batch.hpp"
#include "languages/language.hpp"

namespace chessboard::languages {

/// The code with its language's probes. It may not compile, or may do something else, so no verdict
/// may rest on it.
std::string probed(std::string_view code, const Language& language, judge::Probes probes);

}  // namespace chessboard::languages
