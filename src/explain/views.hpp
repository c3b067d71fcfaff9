#pragma once

#include <string>
#include <vector>

#include "explain/walkthrough.hpp"

namespace chessboard::explain {

/// The steps as text. Colour adds nothing that the characters do not say.
std::string to_terminal(const std::vector<Step>& steps, bool colour);

/// The steps as cards on one 16:9 slide.
std::string to_svg(const std::vector<Step>& steps);

}  // namespace chessboard::explain
