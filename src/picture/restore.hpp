#pragma once

#include <chessboard/answer.hpp>
#include <chessboard/repair.hpp>

#include <span>

#include "picture/grid.hpp"
#include "picture/picture.hpp"

namespace chessboard::picture {

/// Paints each flipped cell as a copy of a healthy cell near it. `flips` must be the repair of
/// `reading.board`.
void repaint(Picture& picture, const Reading& reading, std::span<const Flip> flips);

/// Carries out `plan` on the picture's strips, each stretched to fit its new place. The margin
/// and the grid lines stay where they are.
void rearrange(Picture& picture, const Grid& grid, const Plan& plan);

}  // namespace chessboard::picture
