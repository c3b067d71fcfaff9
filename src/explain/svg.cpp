// Every string drawn here is our own wording or a number, so none needs escaping.
#include <fmt/format.h>

#include <algorithm>

#include "explain/views.hpp"
#include "format/prose.hpp"

namespace chessboard::explain {
namespace {

constexpr std::size_t cell = 28;
constexpr std::size_t margin = 3;  // Room for the outline of a marked cell.

constexpr std::string_view styles = R"(
text{font-family:Helvetica,Arial,'Liberation Sans',sans-serif;fill:#1d2530}
.card{fill:#fff;stroke:#d5d9df}.answer{fill:#edf7f0;stroke:#2c7a4b}
.impossible{fill:#fdf0ef;stroke:#b3261e}
.title{font-size:16px;font-weight:bold}.text{font-size:15px}
.index{font-size:12px;fill:#5a6472;text-anchor:middle}.end{text-anchor:end}
.kind{font-size:14px;font-weight:bold;text-anchor:middle}.remark{font-size:14px}
.digit{font-size:15px;text-anchor:middle}.on0{fill:#fff}
.v0{fill:#444d59}.v1{fill:#e3e6ea}.A .v0{fill:#1f4e86}.A .v1{fill:#cfe3fa}
.B .v0{fill:#804a0c}.B .v1{fill:#fbe2b8}.rejected{opacity:.5}
.mark,.arc{fill:none;stroke:#d6246e;stroke-width:2.5}
)";

struct Drawing {
  std::string body;
  std::size_t width = 0;
  std::size_t height = 0;
};

std::string label(std::string_view style, std::size_t x, std::size_t y, std::string_view text) {
  return fmt::format(R"(<text class="{}" x="{}" y="{}">{}</text>)", style, x, y, text);
}

std::string square(std::string_view style, std::size_t x, std::size_t y) {
  return fmt::format(R"(<rect class="{}" x="{}" y="{}" width="{}" height="{}" rx="3"/>)", style,
                     x + 1, y + 1, cell - 2, cell - 2);
}

std::string draw_indices(const Window& places, std::size_t left, std::size_t baseline) {
  std::string body;
  for (std::size_t k = 0; k < places.size(); ++k) {
    if (places[k] == gap) continue;
    body += label("index", left + k * cell + cell / 2, baseline, fmt::to_string(places[k]));
  }
  return body;
}

std::string draw_strip(const Figure::Strip& strip, const Window& places, std::size_t left,
                       std::size_t top) {
  std::string body = fmt::format(R"(<g class="{}{}">)", strip.kind == '?' ? ' ' : strip.kind,
                                 strip.rejected ? " rejected" : "");
  for (std::size_t k = 0; k < places.size(); ++k) {
    const std::size_t x = left + k * cell;
    const auto [value, marked] = strip.cells[k];
    if (places[k] == gap) {
      body += label("index", x + cell / 2, top + 16, "…");
      continue;
    }
    body += square(value ? "v1" : "v0", x, top);
    body += label(value ? "digit on1" : "digit on0", x + cell / 2, top + 19, value ? "1" : "0");
    if (marked) body += square("mark", x, top);
  }
  return body + "</g>\n";
}

Drawing draw_board(const Figure& figure) {
  std::size_t left = 0;
  for (const auto& strip : figure.strips) left = std::max(left, 12 + 7 * strip.label.size());
  const std::size_t right = left + figure.places.size() * cell;
  Drawing drawing{draw_indices(figure.places, left, 12), right + cell, 17};
  for (const auto& strip : figure.strips) {
    const std::size_t top = drawing.height;
    drawing.body += label("index end", left - 6, top + 18, strip.cells.empty() ? "…" : strip.label);
    if (!strip.cells.empty()) drawing.body += draw_strip(strip, figure.places, left, top);
    drawing.body += label("kind", right + cell / 2, top + 19, {&strip.kind, 1});
    drawing.height += cell;
  }
  drawing.height += margin;
  return drawing;
}

/// Captions go beside short strips, and below long ones.
Drawing draw_line(const Figure& figure) {
  constexpr std::size_t caption_width = 250;
  const std::size_t right = margin + figure.places.size() * cell;
  const bool beside = figure.places.size() <= 8;
  const std::size_t rise = figure.pairs.empty() ? 0 : 26;
  Drawing drawing{draw_indices(figure.places, margin, rise + 13),
                  beside ? right + caption_width : std::max(right + margin, caption_width),
                  rise + 18};

  for (const Swap& pair : figure.pairs) {
    const std::size_t a = position_in(figure.places, pair.a);
    const std::size_t span = position_in(figure.places, pair.b) - a;
    drawing.body += fmt::format(R"(<path class="arc" d="M{} {}a{} {} 0 0 1 {} 0"/>)",
                                margin + a * cell + cell / 2, rise, span * cell / 2,
                                std::min(rise - 2, 9 + 3 * span), span * cell);
  }
  for (const auto& strip : figure.strips) {
    const std::size_t top = drawing.height;
    const std::string caption = fmt::format("{}: {}", strip.label, strip.remark);
    drawing.body += draw_strip(strip, figure.places, margin, top);
    drawing.body += beside ? label("remark", right + 10, top + 19, caption)
                           : label("remark", margin, top + cell + 15, caption);
    drawing.height += cell + (beside ? 6 : 24);
  }
  return drawing;
}

/// The figures one above another, scaled and centred to fit a box.
std::string fit(const std::vector<Figure>& figures, std::size_t x, std::size_t y, std::size_t width,
                std::size_t height) {
  Drawing all;
  for (const Figure& figure : figures) {
    const Drawing one = figure.line ? draw_line(figure) : draw_board(figure);
    all.body += fmt::format("<g transform=\"translate(0 {})\">{}</g>", all.height, one.body);
    all.width = std::max(all.width, one.width);
    all.height += one.height;
  }
  // A view box no smaller than half the box keeps a tiny board from being blown up.
  const std::size_t view_width = std::max(all.width, width / 2);
  const std::size_t view_height = std::max(all.height, height / 2);
  return fmt::format(
      R"(<svg x="{}" y="{}" width="{}" height="{}" viewBox="-{} -{} {} {}">{}</svg>)", x, y, width,
      height, (view_width - all.width) / 2, (view_height - all.height) / 2, view_width, view_height,
      all.body);
}

std::string draw_card(const Step& step, std::size_t number, std::size_t width, std::size_t height) {
  constexpr std::size_t padding = 18;
  // This and the title's size allow for a viewer that falls back to a wide font, as DejaVu is.
  constexpr double text_character = 8.2;
  const std::size_t room = width - 2 * padding;
  std::string_view style = step.stage == Stage::answer ? " answer" : "";
  if (step.stage == Stage::impossible) style = " impossible";
  std::string body =
      fmt::format(R"(<rect class="card{}" width="{}" height="{}" rx="10"/>)", style, width, height);
  std::size_t y = padding + 14;
  body += label("title", padding, y, fmt::format("{}. {}", number, step.title));
  y += 6;
  const auto characters = static_cast<std::size_t>(static_cast<double>(room) / text_character);
  for (const std::string_view line : format::wrap(step.text, characters)) {
    body += label("text", padding, y += 19, line);
  }
  y += 14;
  // Beside a swap, the board alone fits.
  const std::vector<Figure> figures(step.figures.begin(),
                                    step.swap ? step.figures.begin() + 1 : step.figures.end());
  return body + fit(figures, padding, y, room, height - y - padding / 2);
}

}  // namespace

std::string to_svg(const std::vector<Step>& steps) {
  constexpr std::size_t slot_width = 480;
  constexpr std::size_t least_slot_height = 350;
  constexpr std::size_t gutter = 16;
  const auto rows_for = [&](std::size_t columns) { return (steps.size() + columns - 1) / columns; };
  std::size_t columns = 3;
  while (rows_for(columns) * least_slot_height > columns * slot_width * 9 / 16) ++columns;
  const std::size_t width = columns * slot_width + gutter;
  const std::size_t height = width * 9 / 16;
  const std::size_t slot_height = (height - gutter) / rows_for(columns);

  std::string svg = fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}">)"
      "\n<title>Transform to Chessboard. {2}.</title>\n<style>{3}</style>\n"
      R"(<rect width="{0}" height="{1}" fill="#f3f4f6"/>)",
      width, height, steps.back().title, styles);
  for (std::size_t k = 0; k < steps.size(); ++k) {
    const std::size_t slots = k + 1 == steps.size() ? columns - k % columns : 1;
    svg +=
        fmt::format("\n<g transform=\"translate({} {})\">{}</g>", gutter + k % columns * slot_width,
                    gutter + k / columns * slot_height,
                    draw_card(steps[k], k + 1, slots * slot_width - gutter, slot_height - gutter));
  }
  return svg + "\n</svg>\n";
}

}  // namespace chessboard::explain
