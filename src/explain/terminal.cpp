#include <fmt/format.h>

#include <algorithm>

#include "explain/views.hpp"
#include "format/prose.hpp"

namespace chessboard::explain {
namespace {

constexpr std::string_view indent = "   ";
constexpr std::size_t text_width = 76;

std::string styled(std::string_view text, std::string_view style, bool colour) {
  return colour ? fmt::format("\x1b[{}m{}\x1b[0m", style, text) : std::string(text);
}

/// Light for 1 and dark for 0: blue in rows of kind A, amber in kind B, and otherwise grey.
std::string_view cell_style(char kind, bool value) {
  if (kind == 'A') return value ? "38;5;16;48;5;153" : "38;5;231;48;5;24";
  if (kind == 'B') return value ? "38;5;16;48;5;223" : "38;5;231;48;5;94";
  return value ? "38;5;16;48;5;253" : "38;5;231;48;5;239";
}

/// The letter that the two ends of a pair share.
std::string pair_letter(const Figure& figure, std::size_t place) {
  for (std::size_t k = 0; k < figure.pairs.size(); ++k) {
    if (figure.pairs[k].a == place || figure.pairs[k].b == place) {
      return {static_cast<char>('a' + k)};
    }
  }
  return "";
}

std::size_t width_of(std::size_t place) {
  return place == gap ? 3 : std::max<std::size_t>(3, fmt::to_string(place).size() + 1);
}

std::string draw(const Figure& figure, bool colour) {
  const std::size_t label_width = figure.line ? 8 : 6;
  const Window& places = figure.places;
  std::string text;
  // Adds a line of the figure, where `field(k)` stands under place k.
  const auto add_line = [&](std::string_view label, const auto& field, std::string_view remark) {
    text += fmt::format("{}{:>{}} {}", indent, label, label_width, label.empty() ? " " : "│");
    for (std::size_t k = 0; k < places.size(); ++k) text += places[k] == gap ? " … " : field(k);
    text += fmt::format("  {}", remark);
    text.erase(text.find_last_not_of(' ') + 1);
    text += '\n';
  };
  const auto aligned = [&](std::size_t k, std::string_view field) {
    return fmt::format("{:>{}}", field, width_of(places[k]));
  };

  const auto index = [&](std::size_t k) {
    return styled(aligned(k, fmt::format("{} ", places[k])), "2", colour);
  };
  add_line("", index, "");
  text += fmt::format("{}{:{}} ┌", indent, "", label_width);
  for (const std::size_t place : places) text += fmt::format("{:─<{}}", "", width_of(place));
  text += '\n';
  for (const Figure::Strip& strip : figure.strips) {
    if (strip.cells.empty()) {
      text += fmt::format("{}{:>{}} │\n", indent, "⋮", label_width);
      continue;
    }
    const auto digit = [&](std::size_t k) {
      const auto [value, marked] = strip.cells[k];
      const std::string field =
          marked ? fmt::format("[{:d}]", value) : fmt::format(" {:d} ", value);
      return styled(aligned(k, field), cell_style(strip.kind, value), colour);
    };
    add_line(strip.label, digit, figure.line ? strip.remark : std::string(1, strip.kind));
  }
  const auto letter = [&](std::size_t k) {
    return aligned(k, pair_letter(figure, places[k]) + ' ');
  };
  if (!figure.pairs.empty()) add_line("pairs", letter, "");
  return text;
}

}  // namespace

std::string to_terminal(const std::vector<Step>& steps, bool colour) {
  std::string text;
  for (std::size_t k = 0; k < steps.size(); ++k) {
    if (k > 0) text += '\n';
    text += styled(fmt::format("{}. {}", k + 1, steps[k].title), "1", colour) + '\n';
    const std::string words =
        steps[k].text + (steps[k].advice.empty() ? "" : " " + steps[k].advice);
    for (const std::string_view line : format::wrap(words, text_width)) {
      text += fmt::format("{}{}\n", indent, line);
    }
    // The step before has just shown the same.
    if (steps[k].stage >= Stage::answer) continue;
    for (const Figure& figure : steps[k].figures) text += '\n' + draw(figure, colour);
  }
  return text;
}

}  // namespace chessboard::explain
