#pragma once

// Macros, so that #if can test them.
// NOLINTBEGIN(modernize-macro-to-enum)
#define CHESSBOARD_VERSION_MAJOR 0
#define CHESSBOARD_VERSION_MINOR 6
#define CHESSBOARD_VERSION_PATCH 0
// NOLINTEND(modernize-macro-to-enum)

/// One number that grows with each release: 10203 for 1.2.3.
#define CHESSBOARD_VERSION \
  (CHESSBOARD_VERSION_MAJOR * 10000 + CHESSBOARD_VERSION_MINOR * 100 + CHESSBOARD_VERSION_PATCH)
