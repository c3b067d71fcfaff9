#include <cmath>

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
/// For the same reason, the thinnest band holds at most this many cells.
constexpr double most_cells_in_thinnest = 6;
constexpr std::size_t most_counts_tried = 1000;

double real(std::size_t number) { return static_cast<double>(number); }

/// The usual width of the edges between `bands`, with their blur and any grid line.
double edge_width(const Strips& bands) {
  std::vector<std::size_t> widths(bands.size() - 1);
  for (std::size_t k = 0; k < widths.size(); ++k) widths[k] = bands[k + 1].begin - bands[k].end;
  return real(median_of(widths));
}

/// `edge` is the bands' `edge_width`. A frame may have `covered` some pixels of the outer cells.
std::optional<Cut> fit(const Strips& bands, double edge, std::size_t count, std::size_t extent,
                       double covered) {
  const double begin = std::max(0.0, real(bands.front().begin) - edge / 2 - covered);
  const double end = std::min(real(extent), real(bands.back().end) + edge / 2 + covered);
  const double pitch = (end - begin) / real(count);
  if (pitch < smallest_pitch) return {};
  const double slack = std::min(slack_pixels + edge / 2, most_slack * pitch);
  const bool band_is_cell = count == bands.size();

  Cut cut{.pitch = pitch, .has_grid_lines = band_is_cell && edge > 0};
  double from = begin;
  for (std::size_t k = 0; k < bands.size(); ++k) {
    const Strip band = bands[k];
    const double to = k + 1 < bands.size() ? real(band.end + bands[k + 1].begin) / 2 : end;
    const double border = std::round((to - begin) / pitch);
    const double cells = border - real(cut.strips.size());
    if (cells < 1 || std::abs(begin + border * pitch - to) > slack) return {};
    if (k + 1 < bands.size() && 2 * (to - real(band.end)) > widest_edge * pitch) return {};
    const auto place = [&](double part) {
      return static_cast<std::size_t>(std::lround(from + (to - from) * part / cells));
    };
    for (std::size_t n = 0; real(n) < cells; ++n) {
      const Strip strip = band_is_cell ? band : Strip{place(real(n)), place(real(n + 1))};
      const Strip core{std::max(strip.begin, band.begin), std::min(strip.end, band.end)};
      if (core.begin >= core.end) return {};
      cut.strips.push_back(strip);
      cut.cores.push_back(core);
    }
    from = to;
  }
  return cut;
}

}  // namespace

std::optional<Cut> cut_into(const Strips& bands, std::optional<std::size_t> count,
                            std::size_t extent) {
  if (bands.size() < 2) return {};
  const double edge = edge_width(bands);
  const double thinnest = real(std::ranges::min(bands, {}, &Strip::width).width()) + edge;
  const auto room = static_cast<std::size_t>(
      most_cells_in_thinnest * real(bands.back().end - bands.front().begin) / thinnest);
  const std::size_t most = count.value_or(std::min(room, bands.size() + most_counts_tried));
  for (std::size_t cells = count.value_or(bands.size()); cells <= most; ++cells) {
    for (const double covered : {0, 1}) {
      if (auto cut = fit(bands, edge, cells, extent, covered)) return cut;
    }
  }
  return {};
}

}  // namespace chessboard::picture
