#include "judge/sizes_in_words.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <iterator>
#include <vector>

namespace chessboard::judge {
namespace {

constexpr std::size_t most_listed = 3;

/// "4, 6 and 19".
std::string listed(const std::set<std::size_t>& sizes) {
  const auto last = std::prev(sizes.end());
  return sizes.size() == 1 ? std::to_string(*last)
                           : fmt::format("{} and {}", fmt::join(sizes.begin(), last, ", "), *last);
}

}  // namespace

std::string sizes_in_words(const std::set<std::size_t>& failed, const std::set<std::size_t>& tried,
                           bool is_complete) {
  if (failed == tried) return "";
  const std::size_t first = *failed.begin();
  const std::size_t last = *failed.rbegin();
  const std::string_view only = is_complete ? "only " : "";
  std::set<std::size_t> passed;
  std::set_difference(tried.begin(), tried.end(), failed.begin(), failed.end(),
                      std::inserter(passed, passed.end()));
  const auto is_alike = [&](std::size_t n) { return n % 2 == first % 2; };
  if (failed.size() == 1) return fmt::format(", {0}at {1}x{1}", only, first);
  if (is_complete && failed.size() >= most_listed &&
      std::all_of(failed.begin(), failed.end(), is_alike) &&
      std::none_of(passed.upper_bound(first), passed.end(), is_alike)) {
    const bool is_late = std::any_of(passed.begin(), passed.end(), is_alike);
    return fmt::format(", only at {} size{}", first % 2 == 0 ? "even" : "odd",
                       is_late ? fmt::format(", from {0}x{0} on", first) : "");
  }
  if (failed.size() <= most_listed) return fmt::format(", {}at sizes {}", only, listed(failed));
  if (is_complete && passed.size() <= most_listed) return ", at every size but " + listed(passed);
  if (passed.upper_bound(first) == passed.upper_bound(last)) {
    return fmt::format(", {}at sizes {} to {}", only, first, last);
  }
  return fmt::format(", at {} of the sizes from {} to {}", failed.size(), first, last);
}

}  // namespace chessboard::judge
