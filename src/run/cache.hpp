// What all solutions in a language share is made once, and kept between runs.
#pragma once

#include <filesystem>
#include <functional>
#include <string>

#include "run/workspace.hpp"

namespace chessboard::run {

/// The folder that `make` fills, now or in an earlier run with the same `recipe`. That is all that
/// decides what the folder holds, and is asked once for each `name`. No one sees it half made,
/// and if it was damaged since, it is made again. It takes the place of those for other recipes.
std::filesystem::path cached(const std::string& name, const std::function<std::string()>& recipe,
                             const std::function<void(const Workspace&)>& make);

}  // namespace chessboard::run
