#pragma once

#include <chessboard/answer.hpp>
#include <chessboard/repair.hpp>

#include <span>

#include "picture/grid.hpp"

namespace chessboard::picture {

/// Paints each flipped cell as a copy of a healthy cell near it, and then carries out `plan` on the
/// picture's strips, each stretched to fit its new place. The margin and the grid lines stay where
/// they are. `flips` must be the repair of `reading.board`.
void restore(Picture& picture, const Reading& reading, std::span<const Flip> flips,
             const Plan& plan);

}  // namespace chessboard::picture
