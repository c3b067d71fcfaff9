// The safety net: all text that is not read as a board comes through here. It knows nothing of
// brackets, quotes or layout, so a board in a form that nobody foresaw still shows.
#pragma once

#include <string_view>
#include <utility>

#include "stream/error.hpp"

namespace chessboard::text {

/// The places where two cells stand with no other word between them, or where three binary
/// digits make one word.
struct Sighting {
  std::size_t places = 0;
  Place first{0, 0};
  std::size_t longest = 0;  ///< The widest row that one of them could be.

  void add(const Sighting& other);
};

class CellWatch {
 public:
  /// Looks through `text`, which follows the text before it and has no line end.
  void pass_over(std::string_view text, Place place);
  /// The same for a word that is known to be `cells` cells.
  void pass_over_cells(std::size_t cells, Place place);

  /// What has been seen since the last call.
  Sighting take() {
    stretch_ = {};
    return std::exchange(seen_, {});
  }
  /// Says that what comes next does not follow the text so far.
  void interrupt() { follows_cell_ = false; }

 private:
  bool follows_cell_ = false;
  Sighting stretch_;  // The cells that have stood together so far.
  Sighting seen_;
};

}  // namespace chessboard::text
