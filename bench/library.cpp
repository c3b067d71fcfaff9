// Times each method on the same boards, under the name METHOD/KIND/SIDE.
#include <chessboard/chessboard.hpp>

#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <memory>

#include "baselines.hpp"
#include "generate/generate.hpp"
#include "tests/boards.hpp"

namespace chessboard::bench {
namespace {

using generate::Kind;

/// Each iteration takes the next board, so the branch predictor cannot learn just one.
template <typename Boards, typename Method>
void add(const std::string& name, std::shared_ptr<Boards> boards, Method method) {
  benchmark::RegisterBenchmark(name.c_str(), [=](benchmark::State& state) {
    std::size_t next = 0;
    for ([[maybe_unused]] const auto iteration : state) {
      benchmark::DoNotOptimize(method((*boards)[next]));
      if (++next == boards->size()) next = 0;
    }
  });
}

void add_size(std::size_t side, Kind kind) {
  generate::Random random(side);
  const auto packed = std::make_shared<std::vector<Board>>();
  for (int k = side <= 64 ? 64 : 1; k > 0; --k) {
    packed->push_back(generate::make_board({{side, side}, kind}, random));
  }
  const auto name = [&](std::string_view method) {
    const auto* const spoilt = kind == Kind::random ? "random" : "flipped";
    return fmt::format("{}/{}/{}", method, kind == Kind::solvable ? "solvable" : spoilt, side);
  };
  add(name("solve"), packed, solve);
  if (side >= 512) add(name("read_words"), packed, [](const Board& b) { return bare_read(b); });
  if (side > 2000) return;

  const auto cells = std::make_shared<std::vector<Cells>>();
  for (const Board& board : *packed) cells->push_back(cells_of(board));
  const auto add_solver = [&](std::string_view method, int (*solver)(const Cells&)) {
    if (solver(cells->front()) != moves_of(solve(packed->front()))) {
      throw std::logic_error(name(method) + " gives a wrong answer");
    }
    add(name(method), cells, solver);
  };
  add_solver("moves", moves_to_chessboard);
  add_solver("count", [](const Cells& c) { return count_moves(c).value_or(-1); });
  for (const Baselines& baselines : builds) {
    // All builds get the same name; the report takes the fastest.
    add_solver("corner_xor", baselines.corner_xor);
    if (side <= 64) add_solver("row_mask", baselines.row_mask);
  }
  if (side <= 7 && kind == Kind::solvable) add_solver("brute_force", builds.back().brute_force);
  if (side >= 16) add(name("read_rows"), cells, [](const Cells& c) { return bare_read(c); });
}

void add_bytes(std::size_t side) {
  generate::Random random(side);
  const Board board = generate::make_board({{side, side}}, random);
  const auto bytes = std::make_shared<std::vector<Bytes>>(1, Bytes{{}, side});
  for (const auto& row : cells_of(board)) {
    for (const int cell : row) bytes->front().cells.push_back(static_cast<std::uint8_t>(cell));
  }
  const auto name = [&](std::string_view method) {
    return fmt::format("{}/bytes/{}", method, side);
  };
  const auto add_solver = [&](std::string_view method, int (*solver)(const Bytes&)) {
    if (solver(bytes->front()) != moves_of(solve(board))) {
      throw std::logic_error(name(method) + " gives a wrong answer");
    }
    add(name(method), bytes, solver);
  };
  add_solver("count", [](const Bytes& b) {
    return count_moves(rows_of(b[0], b.side, b.side)).value_or(-1);
  });
  add_solver("to_board", [](const Bytes& b) {
    return moves_of(solve(to_board(rows_of(b[0], b.side, b.side))));
  });
  for (const Baselines& baselines : builds) add_solver("corner_xor", baselines.corner_xor_bytes);
  add(name("read_rows"), bytes, [](const Bytes& b) { return bare_read(b); });
}

}  // namespace
}  // namespace chessboard::bench

// NOLINTNEXTLINE(bugprone-exception-escape): a wrong answer should end the run.
int main(int argc, char** argv) {
  using chessboard::generate::Kind;
  benchmark::Initialize(&argc, argv);
  for (const std::size_t side : {2U, 4U, 6U, 7U, 16U, 30U, 64U, 512U, 2000U, 20'000U}) {
    chessboard::bench::add_size(side, Kind::solvable);
  }
  for (const std::size_t side : {30U, 2000U}) chessboard::bench::add_size(side, Kind::random);
  chessboard::bench::add_size(4, Kind::random);
  for (const std::size_t side : {4U, 30U}) chessboard::bench::add_size(side, Kind::near_miss);
  chessboard::bench::add_bytes(4000);
  benchmark::RunSpecifiedBenchmarks();
}
