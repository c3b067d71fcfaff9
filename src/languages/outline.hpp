#pragma once

#include <string_view>

#include "judge/source.hpp"
#include "languages/language.hpp"

namespace chessboard::languages {

judge::Outline outline_of(std::string_view code, const Language& language);

}  // namespace chessboard::languages
