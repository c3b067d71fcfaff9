#include <cmath>
#include <span>

#include "picture/patch.hpp"
#include "picture/search.hpp"

namespace chessboard::picture {
namespace {

constexpr double smallest_pitch = 3;
/// An edge may miss its border by these pixels, for rounding and spread ink, and by half its width.
constexpr double slack_pixels = 1.6;
/// But by no more than this part of a cell, or small cells would fit any edges.
constexpr double most_slack = 0.14;
/// An edge that takes more of a cell than this may hide one.
constexpr double widest_edge = 0.6;
/// An edge that is this part of a cell from both borders is a line across the cell, and so a mark.
constexpr double well_inside = 0.2;

double real(std::size_t number) { return static_cast<double>(number); }

/// Joins the bands of one cell. The first border is at `begin`.
Strips without_inner_lines(const Strips& bands, double begin, double pitch) {
  Strips joined{bands.front()};
  for (const Strip band : std::span(bands).subspan(1)) {
    const double place = (real(joined.back().end + band.begin) / 2 - begin) / pitch;
    if (std::abs(place - std::round(place)) < well_inside) joined.push_back(band);
    joined.back().end = band.end;
  }
  return joined;
}

/// `edge` is an edge's usual width. A frame may have `covered` some pixels of the outer cells.
Strips fit(Strips bands, double edge, std::size_t count, std::size_t extent, double least_pitch,
           double covered) {
  const double begin = std::max(0.0, real(bands.front().begin) - edge / 2 - covered);
  const double end = std::min(real(extent), real(bands.back().end) + edge / 2 + covered);
  const double pitch = (end - begin) / real(count);
  if (pitch < std::max(smallest_pitch, least_pitch)) return {};
  bands = without_inner_lines(bands, begin, pitch);
  if (bands.size() < 2) return {};
  const double slack = std::min(slack_pixels + edge / 2, most_slack * pitch);

  Strips cut;
  double from = begin;
  for (std::size_t k = 0; k < bands.size(); ++k) {
    const Strip band = bands[k];
    const double to = k + 1 < bands.size() ? real(band.end + bands[k + 1].begin) / 2 : end;
    const double border = std::round((to - begin) / pitch);
    const double cells = border - real(cut.size());
    if (cells < 1 || std::abs(begin + border * pitch - to) > slack) return {};
    if (k + 1 < bands.size() && 2 * (to - real(band.end)) > widest_edge * pitch) return {};
    const auto place = [&](double part) {
      return static_cast<std::size_t>(std::lround(from + (to - from) * part / cells));
    };
    for (std::size_t n = 0; real(n) < cells; ++n) {
      const Strip core{std::max(place(real(n)), band.begin),
                       std::min(place(real(n + 1)), band.end)};
      if (core.begin >= core.end) return {};
      cut.push_back(core);
    }
    from = to;
  }
  return cut;
}

}  // namespace

Strips cut_into(const Strips& bands, std::size_t count, std::size_t extent, double least_pitch) {
  std::vector<std::size_t> edges(bands.size() - 1);
  for (std::size_t k = 0; k < edges.size(); ++k) edges[k] = bands[k + 1].begin - bands[k].end;
  const double edge = real(median_of(edges));
  const Strips cut = fit(bands, edge, count, extent, least_pitch, 0);
  return cut.empty() ? fit(bands, edge, count, extent, least_pitch, 1) : cut;
}

}  // namespace chessboard::picture
