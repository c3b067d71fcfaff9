#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/output_file.hpp"
#include "explain/views.hpp"
#include "format/first_board.hpp"

namespace chessboard::cli {

Status run(const ExplainOptions& options) {
  Input input(options.input);
  if (options.svg) input.require_other_than(*options.svg);
  format::FirstBoard first;
  input.read_boards(options.reading, first.sink());
  if (const auto note = first.note()) input.note(*note);

  const auto steps = explain::walk_through(first.board());
  if (options.svg)
    write_file(*options.svg, [&](const auto& write) { write(explain::to_svg(steps)); });
  if (options.svg != "-") print(explain::to_terminal(steps, wants_colour()));
  return Status::success;
}

}  // namespace chessboard::cli
