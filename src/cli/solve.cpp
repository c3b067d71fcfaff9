#include <fmt/format.h>

#include <fstream>
#include <sstream>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/output_file.hpp"
#include "format/answer_json.hpp"
#include "format/answer_words.hpp"
#include "format/prose.hpp"
#include "picture/files.hpp"
#include "picture/restore.hpp"

namespace chessboard::cli {
namespace {

void print_answer(const SolveOptions& options, std::uint64_t number, Size size,
                  const Answer& answer, const Flips& flips = {}) {
  const int moves = moves_of(answer);
  if (options.json) {
    print(format::to_json(size, answer, flips));
    print("\n");
  } else if (options.code_jam) {
    print(fmt::format("Case #{}: {}\n", number, moves < 0 ? "IMPOSSIBLE" : fmt::to_string(moves)));
  } else {
    print(fmt::to_string(moves) + '\n');
    if (!options.plan) return;
    for (const auto& [r, c] : flips) print(fmt::format("  flip row {}, column {}\n", r, c));
    print(format::describe(answer, size, "  "));
  }
}

/// The flips of --repair, which a note names. Without a repair there are none.
Flips repair_with_note(const Input& input, const Board& board, std::uint64_t number) {
  const std::string which = number > 1 ? fmt::format("board {}", number) : "the board";
  const auto flips = repair(board);
  if (!flips) {
    input.note(
        fmt::format("{} was not repaired: it needs more than {}, which is the limit for its size",
                    which, format::counted(most_flips(board), "flip")));
  } else if (!flips->empty()) {
    input.note(fmt::format("{} was repaired by flipping {}, {}", which,
                           format::counted(flips->size(), "cell"), format::describe(*flips)));
  }
  return flips.value_or(Flips{});
}

/// A text chunk with this says that --restore wrote the file.
constexpr std::string_view signature{"Software\0chessboard --restore", 29};

/// In `--restore *.png`, the shell makes the first picture the output.
void require_restorable(const std::string& output) {
  std::error_code absent;
  if (!std::filesystem::is_regular_file(output, absent)) return;
  std::ostringstream bytes;
  bytes << std::ifstream(output, std::ios::binary).rdbuf();
  if (bytes.str().empty() || format::mentions(bytes.str(), {signature})) return;
  throw std::runtime_error(
      output +
      " exists, and --restore replaces only its own files; remove it, or choose another name");
}

void solve_and_restore(const SolveOptions& options, const std::string& output) {
  if (options.inputs.size() > 1) throw std::runtime_error("--restore takes one picture at a time");
  if (output == "-")
    throw std::runtime_error("--restore needs a file: standard output has the answer");
  Input input(options.inputs[0]);
  input.require_other_than(output);
  require_restorable(output);
  if (!input.is_picture()) input.fail("--restore needs a PNG or JPEG picture, and this is not one");
  auto [picture, reading] = input.read_picture(options.reading);
  const Board& board = reading.board;
  const Flips flips = options.repair ? repair_with_note(input, board, 1) : Flips{};
  const Answer answer = solve(flipped(board, flips));
  if (const auto* plan = std::get_if<Plan>(&answer)) {
    picture::restore(picture, reading, flips, *plan);
    picture.chunks.push_back({"tEXt", {signature.begin(), signature.end()}});
    write_file(output, std::bind_front(picture::write_png, std::cref(picture)));
  } else {
    input.note(fmt::format("no swaps make this a chessboard, so {} was not written", output));
  }
  print_answer(options, 1, size_of(board), answer, flips);
}

}  // namespace

Status run(const SolveOptions& options) {
  if (options.restore) {
    solve_and_restore(options, *options.restore);
    return Status::success;
  }
  std::uint64_t boards = 0;
  for (const std::string& argument : options.inputs) {
    Input input(argument);
    SolvingSink sink(
        [&](Size size, const Answer& answer) { print_answer(options, ++boards, size, answer); });
    const std::uint64_t before = boards;
    BoardSink repairing([&](const Board& board) {
      const Flips flips = repair_with_note(input, board, ++boards - before);
      print_answer(options, boards, size_of(board), solve(flipped(board, flips)), flips);
    });
    input.read_boards(options.reading, options.repair ? static_cast<Sink&>(repairing) : sink);
  }
  return Status::success;
}

}  // namespace chessboard::cli
