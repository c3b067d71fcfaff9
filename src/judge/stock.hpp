// Our boards with their answers. They are made once, however many solutions are judged.
#pragma once

#include <vector>

#include "judge/boards.hpp"
#include "judge/trial.hpp"

namespace chessboard::judge {

/// One of the lists in boards.hpp.
using BoardList = std::vector<Board> (*)(Form form, Sizes sizes, Seed seed);

/// They last until the exit. Any thread may ask, so a host can have them made while it waits.
const std::vector<Trial>& trials_of(BoardList list, Form form, Sizes sizes, Seed seed);

}  // namespace chessboard::judge
