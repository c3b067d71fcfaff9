#include "judge/collisions.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <string_view>

#include "generate/families.hpp"

namespace chessboard::judge {
namespace {

/// How two lines with one hash differ. For each hash there is a shortest difference, and a shortest
/// that also keeps the number of ones. Modulo 2^32, an even base has none within 32 cells: the
/// lowest power in the difference is not a multiple of 2^32, and the others cannot cancel it.
constexpr std::array<std::string_view, 11> differences = {
    "+++......-+---..-.-..--...++++",                               // 2, modulo 10^9 + 7
    "+-+.......-+......++",           "+-.+-.....-++-....++--",     // 10, modulo 10^9 + 7
    "++-+....--++-++-+-.++",          "+..+--++...-.+..---++-",     // 31, modulo 2^32
    "+-+.++.-.--+++..-.+-+",          "+..+..+-.-.-..++.---.+",     // 31, modulo 10^9 + 7
    "++--++-..-..++..+.++-",          "+-+..-.---..+.+.++.-.+.-",   // 131, modulo 2^32
    "+-...---.-.+++-.++.-",           "+-.++-.........-.+.+---+"};  // 131, modulo 10^9 + 7

/// A line that has 1 at each + and 0 at each -, and is balanced if it can be.
std::vector<bool> line_for(const std::string& difference, generate::Random& random) {
  const std::size_t n = difference.size();
  auto ones = static_cast<std::size_t>(std::count(difference.begin(), difference.end(), '+'));
  std::vector<bool> line(n);
  for (const std::size_t k : random.order(n)) {
    const bool is_added = difference[k] == '.' && ones < n / 2;
    ones += is_added ? 1 : 0;
    line[k] = is_added || difference[k] == '+';
  }
  return line;
}

}  // namespace

std::vector<Board> boards_with_equal_hashes(std::size_t n, generate::Random& random) {
  std::vector<Board> boards;
  for (std::size_t k = 0; k < 2 * differences.size(); ++k) {
    std::string difference(differences.at(k / 2));
    if (difference.size() > n) continue;
    if (k % 2 == 1) std::reverse(difference.begin(), difference.end());
    difference.insert(0, n - difference.size(), '.');
    const std::vector<bool> line = line_for(difference, random);
    const auto differs = [&](std::size_t place) { return difference[place] != '.'; };
    if (!differs(0)) {  // Then row 0 and column 0 stay as they are, and both axes are fooled.
      boards.push_back(generate::tabulate(n, [&](auto r, auto c) {
        return (line[r] != (line[c] != line[0])) != (differs(r) && differs(c));
      }));
      continue;
    }
    // One row of each kind changes, so that column 0 stays balanced.
    const auto cell = [&](std::size_t r, std::size_t c) {
      return (line[c] != (r % 2 == 1)) != ((r == 1 || r == 2) && differs(c));
    };
    boards.push_back(generate::tabulate(n, cell));
    boards.push_back(generate::tabulate(n, [&](auto r, auto c) { return cell(c, r); }));
  }
  return boards;
}

}  // namespace chessboard::judge
