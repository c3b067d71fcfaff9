#pragma once

#include <cstddef>
#include <set>
#include <string>

namespace chessboard::judge {

/// ", only at odd size", ", at every size but 30", or nothing if all have failed. Unless all the
/// boards that were planned were tried, it says nothing of the sizes that have not failed.
std::string sizes_in_words(const std::set<std::size_t>& failed, const std::set<std::size_t>& tried,
                           bool is_complete);

}  // namespace chessboard::judge
