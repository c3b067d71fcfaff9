// Standard output for results, and standard error for all else.
#pragma once

#include <string>
#include <string_view>

#include "format/utf8.hpp"

namespace chessboard::cli {

/// Adds to the results. This and `flush` throw if a write fails.
void print(std::string_view text);
void flush();
/// Erases any progress, and throws unless all the results were written.
void finish();

/// Writes a line to standard error, after the results so far.
void report(std::string_view message);
inline void note(const std::string& message) { report("chessboard: note: " + message); }

/// Whether the results may be coloured.
bool wants_colour();

/// Whether it is time to show progress: on a terminal, after the first second, now and then.
bool progress_is_due();
/// Shows a line that whatever is written next replaces.
void show_progress(std::string_view text);

using format::printable;

}  // namespace chessboard::cli
