#include "picture/bands.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>

namespace chessboard::picture {
namespace {

constexpr std::size_t most_scan_lines = 128;

/// The change in `line` between pixel `k` - 1 and pixel `k`, with `blur` allowed for.
float change_at(const std::vector<float>& line, std::size_t k, std::size_t blur) {
  const std::size_t reach = std::size_t{1} << blur;
  return std::abs(line[std::min(k + reach, line.size()) - 1] - line[k - std::min(k, reach)]);
}

}  // namespace

Scan::Scan(const View& view) {
  changes.fill(std::vector<float>(view.length()));
  const std::size_t breadth = view.turned().length();
  const std::size_t lines = std::min(breadth, most_scan_lines);
  std::vector<float> line(view.length());
  std::set<float> colours;
  std::size_t runs = 0;
  for (std::size_t n = 0; n < lines; ++n) {
    // Uneven steps, so that the scan lines cannot all fall on grid lines.
    const std::size_t across =
        (n * breadth + n * n * 37 % lines * (breadth - lines) / lines) / lines;
    for (std::size_t k = 0; k < line.size(); ++k) line[k] = view.at(k, across);
    for (std::size_t begin = 0, end = 1; end <= line.size() && two_colours; ++end) {
      if (end < line.size() && line[end] == line[begin]) continue;
      colours.insert(line[begin]);
      two_colours = colours.size() <= 2;
      shortest_run = std::min(shortest_run, end - begin);
      run_factor = std::gcd(run_factor, end - begin);
      ++runs;
      begin = end;
    }
    for (std::size_t blur = 0; blur < EdgeRule::blurs; ++blur) {
      for (std::size_t k = 1; k < line.size(); ++k) {
        changes[blur][k] = std::max(changes[blur][k], change_at(line, k, blur));
      }
    }
  }
  for (const auto& change : changes) contrast = std::max(contrast, std::ranges::max(change));
  mean_run = static_cast<double>(lines * line.size()) / static_cast<double>(runs);
}

std::vector<Strip> Scan::bands(const EdgeRule& rule) const {
  const std::vector<float>& change = changes[rule.blur];
  std::vector<Strip> found;
  std::size_t begin = 0;
  float peak = 0;  // Of the edge that is being crossed.
  const auto doubtful = [&] { return peak > 0 && peak < 2 * rule.step; };
  for (std::size_t k = 1; k <= change.size(); ++k) {
    if (k < change.size() && change[k] <= rule.step) continue;
    // Anything thinner is a part of the edge: a thin grid line, or the ripple beside a JPEG's edge.
    if (k - begin >= 3) {
      if (doubtful()) return {};
      found.push_back({begin, k});
      peak = 0;
    }
    if (k < change.size()) peak = std::max(peak, change[k]);
    begin = k;
  }
  if (doubtful()) return {};
  return found;
}

bool is_plain(const View& view, Strip band, const std::vector<Strip>& others,
              const EdgeRule& rule) {
  const std::size_t middle = (band.begin + band.end) / 2;
  const std::size_t span = rule.spread() + 1;
  for (std::size_t k = others.front().begin; k + span < others.back().end; ++k) {
    if (std::abs(view.at(middle, k + span) - view.at(middle, k)) > 2 * rule.step) return false;
  }
  return true;
}

}  // namespace chessboard::picture
