// Proves the judge's boards: a weakened solution that they accept must be right.
#include <chessboard/to_board.hpp>

#include <gmock/gmock.h>

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <iostream>
#include <map>
#include <numeric>
#include <regex>
#include <set>

#include "generate/generate.hpp"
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

/// Which of six weaker checks the rows pass, as bits.
unsigned weaker_checks_of(const Cells& rows) {
  const int n = size_of(rows);
  const Line& top = rows[0];
  const auto every_other_kind = [&](const auto& holds) {
    return std::all_of(rows.begin(), rows.end(),
                       [&](const Line& row) { return row == top || holds(row); });
  };
  const auto copies = static_cast<int>(std::count(rows.begin(), rows.end(), top));
  unsigned bits = 0;
  for (const bool passes :
       {std::set<Line>(rows.begin(), rows.end()).size() == 2, std::abs(2 * copies - n) <= 1,
        every_other_kind([&](auto& row) { return sum_of(row) + sum_of(top) == n; }),
        every_other_kind([&](auto& row) { return row.front() != top.front(); }),
        every_other_kind([&](auto& row) { return row.back() != top.back(); }),
        every_other_kind([&](auto& row) { return row[1] != top[1]; })}) {
    bits = 2 * bits + (passes ? 1 : 0);
  }
  return bits;
}

bool is_balanced(const Line& line) { return std::abs(2 * sum_of(line) - size_of(line)) <= 1; }

std::map<Line, int> kinds_of(const Cells& rows) {
  std::map<Line, int> kinds;
  for (const Line& row : rows) ++kinds[row];
  return kinds;
}

/// Two balanced kinds of row, which are opposite wherever `is_seen(column, n)` holds.
bool are_opposite_where(const Cells& rows, const std::function<bool(int, int)>& is_seen) {
  const auto kinds = kinds_of(rows);
  if (kinds.size() != 2) return false;
  const Cells pair = {kinds.begin()->first, kinds.rbegin()->first};
  for (int c = 0; c < size_of(rows); ++c) {
    if (is_seen(c, size_of(rows)) && cell_at(pair, 0, c) == cell_at(pair, 1, c)) return false;
  }
  return is_balanced(pair[0]) && is_balanced(pair[1]) &&
         std::abs(2 * kinds.begin()->second - size_of(rows)) <= 1;
}

/// Each row is balanced and has its opposite. More than two kinds pass if each has `least` copies.
bool come_in_pairs(const Cells& rows, int least) {
  const auto kinds = kinds_of(rows);
  return std::all_of(kinds.begin(), kinds.end(), [&](const auto& kind) {
    Line opposite = kind.first;
    for (int& cell : opposite) cell ^= 1;
    return is_balanced(opposite) && kinds.contains(opposite) &&
           (kinds.size() == 2 || kind.second >= least);
  });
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
  int mask_bits = 99;

  int operator()(const Line& line) const {
    const int n = size_of(line);
    const int surplus = 2 * sum_of(line) - n;
    if (surplus < least_surplus || surplus > most_surplus) return -1;
    int wrong = 0;
    for (int k = first_place; k < std::min(n - places_left_out, mask_bits); ++k) {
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

/// Each row has the hash of row 0 or of its opposite. With `counts_ones`, also as many ones.
auto by_hash(std::uint64_t base, std::uint64_t modulus, bool is_backwards, bool counts_ones) {
  return [=](const Cells& rows) {
    const auto key_of = [&](Line row, int flip) {
      if (is_backwards) std::reverse(row.begin(), row.end());
      std::uint64_t hash = 1;
      for (int& cell : row) hash = (hash * base + static_cast<unsigned>(cell ^= flip)) % modulus;
      return std::pair(hash, counts_ones ? sum_of(row) : 0);
    };
    const std::set keys = {key_of(rows[0], 0), key_of(rows[0], 1)};
    return std::all_of(rows.begin(), rows.end(),
                       [&](const Line& row) { return keys.contains(key_of(row, 0)); });
  };
}

/// Those for which two rows of up to 30 cells have one hash.
void add_hashes(std::vector<Mutant>& all) {
  constexpr std::uint64_t prime = 1'000'000'007;
  constexpr std::uint64_t word = std::uint64_t{1} << 32;
  for (const auto& [base, modulus] : std::vector<std::array<std::uint64_t, 2>>{
           {2, prime}, {10, prime}, {31, prime}, {131, prime}, {31, word}, {131, word}}) {
    for (const unsigned way : {0U, 1U, 2U, 3U}) {
      const std::string name = "hash " + std::to_string(base) + ' ' + std::to_string(modulus + way);
      const auto rows = by_hash(base, modulus, way % 2 == 1, way >= 2);
      const auto columns = [=](const Cells& cells) { return rows(transposed(cells)); };
      all.push_back({name + " in rows", rows});
      all.push_back({name + " in columns", columns});
      // The one difference for base 2 fills a whole line, so that it cannot spare row 0.
      if (base != 2) all.push_back({name, [=](const Cells& b) { return rows(b) && columns(b); }});
    }
  }
}

/// Only the rectangles with two corners on the diagonal, at most `reach` apart.
Check on_the_diagonal(int reach) {
  return [=](const Cells& b) {
    for (int i = 0; i < size_of(b); ++i) {
      for (int j = std::max(0, i - reach); j < i; ++j) {
        if ((cell_at(b, i, i) ^ cell_at(b, i, j) ^ cell_at(b, j, i) ^ cell_at(b, j, j)) != 0)
          return false;
      }
    }
    return true;
  };
}

/// Each of these is wrong, but most are right on small boards.
std::vector<Mutant> large_faults() {
  std::vector<Mutant> all;
  const auto add = [&](const std::string& name, const Check& check) {
    const auto on_columns = [=](const Cells& cells) { return check(transposed(cells)); };
    all.push_back({name + " in rows", check});
    all.push_back({name + " in columns", on_columns});
  };
  for (int k = 4; k <= 27; k += k == 4 ? 3 : 1) {
    const std::map<std::string, std::function<bool(int, int)>> windows = {
        {"first ", [=](int place, int) { return place < k; }},
        {"last ", [=](int place, int n) { return place >= n - k; }},
        {"outer ", [=](int place, int n) { return place < k / 2 || place >= n - k / 2; }}};
    for (const auto& window : windows) {
      const std::string name = window.first + std::to_string(k);
      const auto sees = window.second;
      add("cells of " + name, rectangles_but([=](int r, int, int n) { return !sees(r, n); }));
      add("cross of " + name,
          rectangles_but([=](int r, int c, int n) { return !sees(r, n) && !sees(c, n); }));
      add("mask of " + name, [=](const Cells& rows) { return are_opposite_where(rows, sees); });
    }
    all.push_back({.name = "count of " + std::to_string(k), .down = {.mask_bits = k}});
    all.push_back({.name = "search of " + std::to_string(k), .across = {.most_swaps = k / 2 - 1}});
  }
  for (const int reach : {1, 2, 99})
    all.push_back({"diagonal " + std::to_string(reach), on_the_diagonal(reach)});
  add_hashes(all);
  for (int least = 1; least <= 7; ++least) {
    const auto pairs = [=](const Cells& rows) { return come_in_pairs(rows, least); };
    all.push_back({"pairs of " + std::to_string(least),
                   [=](const Cells& cells) { return pairs(cells) && pairs(transposed(cells)); }});
  }
  return all;
}

/// A board, its answer, and what each pair of weaker checks would make of it.
struct Known {
  explicit Known(Cells board)
      : cells(std::move(board)),
        checks(weaker_checks_of(cells) << 6 | weaker_checks_of(transposed(cells))) {
    static const std::array solvable = {search(2, 2), search(3, 3), search(4, 4), search(5, 5),
                                        search(6, 6)};
    static const Mutant plain_method{"right"};
    static const Mutant unchecked{"no check", [](const Cells&) { return true; }};
    answer = plain_method(cells);
    needs_check = unchecked(cells) != answer;
    if (cells.size() > 6) return;
    const auto& known = solvable.at(cells.size() - 2);
    EXPECT_EQ(answer, known.contains(cells) ? known.at(cells) : -1);
  }

  Cells cells;
  unsigned checks;
  int answer = 0;
  bool needs_check = false;
};
using Boards = std::vector<Known>;

void add_small_boards(Boards& boards, generate::Random& random) {
  for (std::size_t n = 2; n <= 4; ++n) {
    for (std::size_t bits = 0; bits < std::size_t{1} << n * n; ++bits) {
      Cells cells(n, Line(n));
      for (std::size_t k = 0; k < n * n; ++k) cells[k / n][k % n] = static_cast<int>(bits >> k & 1);
      boards.emplace_back(cells);
    }
  }
  for (const std::size_t n : {5U, 6U}) {
    for (const auto& [solvable, moves] : search(n, n)) {
      boards.emplace_back(solvable);
      for (std::size_t k = 0; k < n * n; ++k) {
        Cells cells = solvable;
        cells[k / n][k % n] ^= 1;
        boards.emplace_back(cells);
      }
    }
    for (std::size_t count = 0; count < 10'000; ++count) {
      Cells kinds(2 + count % 3, Line(n));
      for (Line& kind : kinds)
        std::generate(kind.begin(), kind.end(), [&] { return random.coin(); });
      Cells cells(n);
      for (Line& row : cells) row = kinds[random.below(kinds.size())];
      boards.emplace_back(cells);
      boards.emplace_back(transposed(cells));
    }
  }
}

/// Made with none of the judge's rules. Every board up to 4x4. At 5 and 6, every solvable one with
/// up to one cell flipped, and many of a few random rows. Then solvable ones with a few rows
/// spoilt.
const Boards& boards_to_search() {
  static const Boards all = [] {
    generate::Random random(6);
    Boards boards;
    add_small_boards(boards, random);
    for (std::size_t count = 0; count < 10'000; ++count) {
      const std::size_t n = 5 + count % 26;
      Cells cells = cells_of(generate::make_board({{n, n}}, random));
      const Line spoilt = cells[random.below(n)];
      const std::array columns = {random.below(n), random.below(n), random.below(n)};
      const std::size_t share = 1 + random.below(random.coin() ? 2 : n);
      for (Line& row : cells) {
        if (row != spoilt || random.below(share) > 0) continue;
        for (std::size_t k = 0; k <= count % 3; ++k) row[columns.at(k)] ^= 1;
      }
      boards.emplace_back(random.coin() ? cells : transposed(cells));
    }
    return boards;
  }();
  return all;
}

Boards judges_boards(Form form, Seed seed = {}, Sizes sizes = {}) {
  Boards boards;
  for (const auto list : {sample_boards, thorough_boards}) {
    for (const Board& board : list(form, sizes, seed)) boards.emplace_back(cells_of(board));
  }
  return boards;
}

bool fails(const Mutant& mutant, const Boards& boards) {
  return std::any_of(boards.begin(), boards.end(),
                     [&](const Known& known) { return mutant(known.cells) != known.answer; });
}

/// Of the 4,096 ways to put some weaker checks on the rows and some on the columns.
std::set<unsigned> failing_pairs(const Boards& boards) {
  std::set<unsigned> fooled;
  for (const Known& known : boards) {
    if (known.needs_check) fooled.insert(known.checks);
  }
  std::set<unsigned> failing;
  for (unsigned pair = 0; pair < 1U << 12; ++pair) {
    const auto passes = [&](unsigned checks) { return (pair & ~checks) == 0; };
    if (std::any_of(fooled.begin(), fooled.end(), passes)) failing.insert(pair);
  }
  return failing;
}

/// The mutants that pass on `boards`, although the search shows them to be wrong.
std::vector<std::string> survivors(const Boards& boards) {
  std::vector<Mutant> mutants;
  add_skips(mutants);
  add_changed_counts(mutants);
  std::vector<std::string> names;
  for (const Mutant& mutant : mutants) {
    if (!fails(mutant, boards) && fails(mutant, boards_to_search())) names.push_back(mutant.name);
  }
  const std::set<unsigned> wrong = failing_pairs(boards_to_search());
  const std::set<unsigned> caught = failing_pairs(boards);
  EXPECT_GT(wrong.size(), 1000);
  for (const unsigned pair : wrong) {
    if (!caught.contains(pair)) names.push_back("checks " + std::to_string(pair));
  }
  for (const Mutant& mutant : large_faults()) {
    if (!fails(mutant, boards)) names.push_back(mutant.name);
  }
  return names;
}

TEST(Mutation, NoWrongFunctionIsAccepted) {
  for (const Seed seed : {Seed(), Seed(1)}) {
    EXPECT_THAT(survivors(judges_boards(Form::function, seed)), testing::IsEmpty());
  }
}

TEST(Mutation, ACheckOfTheDiagonalFailsAtEachSizeByItself) {
  for (const std::size_t n : {5U, 6U, 7U, 12U, 19U}) {
    EXPECT_TRUE(fails({"", on_the_diagonal(99)}, judges_boards(Form::function, {}, {n, n}))) << n;
  }
}

Report report_on(const Mutant& mutant, Sizes sizes) {
  Examination examination({}, {.sizes = sizes});
  while (const Batch* batch = examination.next()) {
    Outcome outcome{.is_loaded = true};
    for (const Board& board : batch->boards) {
      outcome.answers.push_back(std::to_string(mutant(cells_of(board))));
    }
    examination.take(outcome);
  }
  return examination.report();
}

/// What the report would be wrong to call right, given that the mutant fails this board.
void expect_no_claim_about(const Trial& failure, const Report& report) {
  using testing::HasSubstr, testing::Not;
  const std::string parity = failure.n % 2 == 0 ? "even" : "odd";
  const bool is_solvable = failure.expected >= 0;
  const auto& cell =
      report.profile.results.at(static_cast<std::size_t>(failure.kind)).at(failure.n % 2);
  EXPECT_NE(words_for(cell), "right");
  EXPECT_THAT(report.diagnosis, Not(HasSubstr("every " + parity + " size")));
  EXPECT_THAT(report.diagnosis,
              Not(HasSubstr(is_solvable ? "every solvable" : "every impossible")));
  EXPECT_NE(report.goals.at(is_solvable ? 3 + failure.n % 2 : 2).state, Goal::State::done);
}

TEST(Mutation, NoReportCallsASizeOrAKindRightOnWhichTheJudgeCanFindAFailure) {
  constexpr Sizes sizes{2, 14};
  std::vector<Mutant> mutants = large_faults();
  add_skips(mutants);
  add_changed_counts(mutants);
  generate::Random(45).shuffle(mutants);
  mutants.resize(60);
  mutants.push_back({"diagonal", on_the_diagonal(99)});
  const Boards boards = judges_boards(Form::function, {}, sizes);
  int claims_of_size = 0;
  for (const Mutant& mutant : mutants) {
    SCOPED_TRACE(mutant.name);
    const Report report = report_on(mutant, sizes);
    std::set<std::pair<Kind, std::size_t>> seen;
    for (const Known& known : boards) {
      if (mutant(known.cells) == known.answer) continue;
      const Trial failure(to_board(known.cells));
      if (seen.emplace(failure.kind, failure.n % 2).second) expect_no_claim_about(failure, report);
    }
    std::smatch size;
    if (!std::regex_search(report.diagnosis, size, std::regex(R"(right up to (\d+))"))) continue;
    ++claims_of_size;
    EXPECT_EQ(report_on(mutant, {2, std::stoul(size[1])}).verdict, Verdict::accepted);
  }
  EXPECT_GT(claims_of_size, 3);
}

// A program gets too few boards to rule out every fault that needs one exact order of lines.
TEST(Mutation, FewWrongProgramsAreAcceptedAndNoneWithAnOrdinaryFault) {
  const std::vector<std::string> names = survivors(judges_boards(Form::program));
  const auto rare = testing::ContainsRegex("^checks |^mask of .* 2[4-7] ");
  EXPECT_THAT(names, testing::Each(rare));
  const auto pairs =
      std::ranges::count_if(names, [](auto& name) { return name.starts_with("checks"); });
  std::cout << pairs << " pairs of weak checks pass, and " << std::ssize(names) - pairs
            << " masks\n";
  EXPECT_LT(pairs, 16);  // So many passed on the boards of 0.4.0.
}

}  // namespace
}  // namespace chessboard::judge::mutation
