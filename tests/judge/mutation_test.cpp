// Proves the judge's boards: a weakened solution that they accept must be right.
#include <gtest/gtest.h>

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <numeric>
#include <set>

#include "generate/random.hpp"
#include "judge/examination.hpp"
#include "tests/oracle.hpp"

namespace chessboard::judge::mutation {
namespace {

using Line = std::vector<int>;
using Check = std::function<bool(const Cells&)>;

int size_of(const auto& items) { return static_cast<int>(items.size()); }
int sum_of(const Line& line) { return std::accumulate(line.begin(), line.end(), 0); }
int cell_at(const Cells& cells, int r, int c) {
  return cells[static_cast<std::size_t>(r)][static_cast<std::size_t>(c)];
}

Cells transposed(const Cells& cells) {
  Cells columns = cells;
  for (std::size_t r = 0; r < cells.size(); ++r) {
    for (std::size_t c = 0; c < cells.size(); ++c) columns[c][r] = cells[r][c];
  }
  return columns;
}

/// The rectangle check, without the cells for which `skips(r, c, n)` holds.
Check rectangles_but(const std::function<bool(int, int, int)>& skips) {
  return [=](const Cells& b) {
    for (int r = 0; r < size_of(b); ++r) {
      for (int c = 0; c < size_of(b); ++c) {
        const int corners = b[0][0] ^ cell_at(b, r, 0) ^ cell_at(b, 0, c) ^ cell_at(b, r, c);
        if (corners != 0 && !skips(r, c, size_of(b))) return false;
      }
    }
    return true;
  };
}

/// Some of six weaker checks in its place, chosen by the bits of `chosen`.
bool passes_weaker_checks(const Cells& rows, unsigned chosen) {
  const int n = size_of(rows);
  const Line& top = rows[0];
  const auto every_other_kind = [&](const auto& holds) {
    return std::all_of(rows.begin(), rows.end(),
                       [&](const Line& row) { return row == top || holds(row); });
  };
  const auto wants = [&](unsigned bit) { return (chosen >> bit & 1) != 0; };
  const auto copies = static_cast<int>(std::count(rows.begin(), rows.end(), top));
  return (!wants(0) || std::set<Line>(rows.begin(), rows.end()).size() == 2) &&
         (!wants(1) || std::abs(2 * copies - n) <= 1) &&
         (!wants(2) ||
          every_other_kind([&](auto& row) { return sum_of(row) + sum_of(top) == n; })) &&
         (!wants(3) || every_other_kind([&](auto& row) { return row.front() != top.front(); })) &&
         (!wants(4) || every_other_kind([&](auto& row) { return row.back() != top.back(); })) &&
         (!wants(5) || every_other_kind([&](auto& row) { return row[1] != top[1]; }));
}

/// The cost of one line. The defaults are right.
struct Cost {
  int least_surplus = -1;
  int most_surplus = 1;
  int first_place = 0;
  int places_left_out = 0;
  int divisor = 2;
  int rounding = 0;
  int forced_parity = 1;  // The sizes at which the pattern is forced.
  int wrong_parity = 1;   // The count of misplaced cells that cannot be used.
  int most_swaps = 99;

  int operator()(const Line& line) const {
    const int n = size_of(line);
    const int surplus = 2 * sum_of(line) - n;
    if (surplus < least_surplus || surplus > most_surplus) return -1;
    int wrong = 0;
    for (int k = first_place; k < n - places_left_out; ++k) {
      wrong += line[static_cast<std::size_t>(k)] ^ (k % 2);
    }
    if (n % 2 != forced_parity) {
      wrong = std::min(wrong, n - wrong);
    } else if (wrong % 2 == wrong_parity) {
      wrong = n - wrong;
    }
    return std::min((wrong + rounding) / divisor, most_swaps);
  }
};

struct Mutant {
  std::string name;
  Check check = rectangles_but([](int, int, int) { return false; });
  Cost across{};
  Cost down{};

  int operator()(const Cells& cells) const {
    if (!check(cells)) return -1;
    Line left;
    for (const Line& row : cells) left.push_back(row[0]);
    const int a = across(cells[0]);
    const int b = down(left);
    return a < 0 || b < 0 ? -1 : a + b;
  }
};

void add_skips(std::vector<Mutant>& all) {
  // A place below 0 counts from the end.
  const auto is = [](int index, int place, int n) {
    return index == (place < 0 ? n + place : place);
  };
  const Line places = {1, 2, 3, 4, 5, -1, -2, -3};
  for (const int a : places) {
    const std::string name = std::to_string(a);
    all.push_back({"row " + name, rectangles_but([=](int r, int, int n) { return is(r, a, n); })});
    all.push_back(
        {"column " + name, rectangles_but([=](int, int c, int n) { return is(c, a, n); })});
    for (const int b : places) {
      all.push_back(
          {"cell " + name + ' ' + std::to_string(b),
           rectangles_but([=](int r, int c, int n) { return is(r, a, n) && is(c, b, n); })});
    }
  }
}

void add_weaker_checks(std::vector<Mutant>& all, generate::Random& random) {
  for (unsigned k = 0; k < 192; ++k) {
    // Each set on the rows, each on the columns, and each with a random set on the columns.
    const unsigned on_rows = k / 64 == 1 ? 0 : k % 64;
    const unsigned on_columns =
        k < 128 ? k % 64 - on_rows : static_cast<unsigned>(random.below(64));
    all.push_back({"checks " + std::to_string(on_rows) + ' ' + std::to_string(on_columns),
                   [=](const Cells& cells) {
                     return passes_weaker_checks(cells, on_rows) &&
                            passes_weaker_checks(transposed(cells), on_columns);
                   }});
  }
}

void add_changed_counts(std::vector<Mutant>& all) {
  const std::vector<Cost> costs = {
      {.least_surplus = 0}, {.least_surplus = -2}, {.least_surplus = -3}, {.most_surplus = 0},
      {.most_surplus = 2},  {.most_surplus = 3},   {.first_place = 1},    {.places_left_out = 1},
      {.divisor = 1},       {.divisor = 3},        {.rounding = 1},       {.rounding = -1},
      {.forced_parity = 0}, {.forced_parity = 2},  {.wrong_parity = 0},   {.wrong_parity = 2},
      {.most_swaps = 0},    {.most_swaps = 1}};
  for (std::size_t k = 0; k < costs.size(); ++k) {
    const std::string name = "cost " + std::to_string(k);
    all.push_back({.name = name + " across", .across = costs[k]});
    all.push_back({.name = name + " down", .down = costs[k]});
    all.push_back({.name = name, .across = costs[k], .down = costs[k]});
  }
}

std::vector<Mutant> mutants() {
  generate::Random random(28);
  std::vector<Mutant> all;
  add_skips(all);
  add_weaker_checks(all, random);
  add_changed_counts(all);
  return all;
}

int searched_answer(const Cells& cells) {
  static const std::array solvable = {search(2, 2), search(3, 3), search(4, 4), search(5, 5),
                                      search(6, 6)};
  const auto& known = solvable.at(cells.size() - 2);
  return known.contains(cells) ? known.at(cells) : -1;
}

/// Every board up to 4x4. Then every solvable one with up to one cell flipped, and many that are
/// made of two to four random rows.
std::vector<Cells> boards_to_search() {
  generate::Random random(6);
  std::vector<Cells> boards;
  for (std::size_t n = 2; n <= 4; ++n) {
    for (std::size_t bits = 0; bits < std::size_t{1} << n * n; ++bits) {
      Cells& cells = boards.emplace_back(n, Line(n));
      for (std::size_t k = 0; k < n * n; ++k) cells[k / n][k % n] = static_cast<int>(bits >> k & 1);
    }
  }
  for (const std::size_t n : {5U, 6U}) {
    for (const auto& [cells, moves] : search(n, n)) {
      boards.push_back(cells);
      for (std::size_t k = 0; k < n * n; ++k) boards.emplace_back(cells)[k / n][k % n] ^= 1;
    }
    for (std::size_t count = 0; count < 10'000; ++count) {
      Cells kinds(2 + count % 3, Line(n));
      for (Line& kind : kinds)
        std::generate(kind.begin(), kind.end(), [&] { return random.coin(); });
      Cells cells(n);
      for (Line& row : cells) row = kinds[random.below(kinds.size())];
      boards.insert(boards.end(), {cells, transposed(cells)});
    }
  }
  return boards;
}

Report report_on(const Mutant& mutant, Form form) {
  Examination examination({.name = "a.c"}, {.sizes = {2, 6}, .forms = {form}});
  while (const Batch* batch = examination.next()) {
    Outcome outcome{.is_loaded = true, .has_read_input = true};
    for (const Board& board : batch->boards) {
      outcome.answers.push_back(std::to_string(mutant(cells_of(board))));
    }
    examination.take(outcome);
  }
  return examination.report();
}

/// The mutants that are accepted, although the search shows them to be wrong.
std::vector<std::string> survivors(Form form) {
  std::vector<std::pair<Cells, int>> known;
  for (const Cells& cells : boards_to_search()) known.emplace_back(cells, searched_answer(cells));
  std::vector<std::string> names;
  int rejected = 0;
  for (const Mutant& mutant : mutants()) {
    const auto is_wrong_on = [&](const auto& one) { return mutant(one.first) != one.second; };
    if (const Report report = report_on(mutant, form); report.verdict != Verdict::accepted) {
      ++rejected;
      const Cells cells = cells_of(*report.board);
      EXPECT_NE(mutant(cells), searched_answer(cells)) << mutant.name;
    } else if (std::any_of(known.begin(), known.end(), is_wrong_on)) {
      names.push_back(mutant.name);
    }
  }
  EXPECT_GT(rejected, 250);
  EXPECT_EQ(report_on({"right"}, form).verdict, Verdict::accepted);
  return names;
}

TEST(Mutation, NoWrongFunctionIsAccepted) {
  EXPECT_EQ(survivors(Form::function), std::vector<std::string>{});
}

TEST(Mutation, NoWrongProgramIsAccepted) {
  EXPECT_EQ(survivors(Form::program), std::vector<std::string>{});
}

}  // namespace
}  // namespace chessboard::judge::mutation
