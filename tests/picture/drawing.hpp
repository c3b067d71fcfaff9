// Draws a board as a camera, a printer or an editor might leave it.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <vector>

#include "generate/random.hpp"
#include "picture/picture.hpp"

namespace chessboard::picture {

/// Lengths are in pixels, and colours are greys from 0 to 255.
struct Style {
  double cell_width = 12;  ///< With one grid line.
  double cell_height = 12;
  double dark = 30;
  double light = 235;
  double line = 0;
  double middle_line = 0;  ///< Through each cell, both ways.
  double line_colour = 128;
  double frame = 0;
  double frame_colour = 0;
  std::array<double, 4> margin{};  ///< Left, top, right and bottom.
  double margin_colour = 255;
  double shade = 0;  ///< The part of the light that is lost at the far corner.
  int blur = 0;
  int noise = 0;
  double jpeg_step = 0;
  double digit = 0;    ///< The height of the digit in each cell, as a part of the cell's.
  double label = 0;    ///< The height of the labels and ticks, left of the board and below it.
  double caption = 0;  ///< The height of a line of text above the board.
  double spread = 0;   ///< How far the dark cells' ink runs.
  double turn = 0;     ///< In radians.
  double skew = 0;
  double perspective = 0;
};

class Drawing {
 public:
  Drawing(const Board& board, const Style& style)
      : board_(board),
        style_(style),
        board_width_(static_cast<double>(board.columns()) * style.cell_width + style.line),
        board_height_(static_cast<double>(board.rows()) * style.cell_height + style.line),
        width_(whole(board_width_ + 2 * style.frame + style.margin[0] + style.margin[2])),
        height_(whole(board_height_ + 2 * style.frame + style.margin[1] + style.margin[3])) {
    for (int y = 0; y < height_; ++y) {
      for (int x = 0; x < width_; ++x) {
        const double sum = seen(x + 0.25, y + 0.25) + seen(x + 0.75, y + 0.75);
        greys_.push_back(sum / 2 * (1 - style.shade * (0.7 * x / width_ + 0.3 * y / height_)));
      }
    }
    for (int pass = 0; pass < style.blur; ++pass) {
      smooth(1, 0);
      smooth(0, 1);
    }
    for (int y = 0; y < height_ && style.jpeg_step > 0; y += 8) {
      for (int x = 0; x < width_; x += 8) compress(x, y);
    }
  }

  Picture picture(generate::Random& random) {
    Picture picture;
    picture.width = static_cast<std::size_t>(width_);
    for (int y = 0; y < height_; ++y) {
      auto& row = picture.rows.emplace_back();
      for (int x = 0; x < width_; ++x) {
        const int noise = style_.noise * (static_cast<int>(random.below(201)) - 100) / 100;
        row.push_back(static_cast<std::uint8_t>(std::clamp(whole(at(x, y)) + noise, 0, 255)));
      }
    }
    return picture;
  }

 private:
  using Block = std::array<std::array<double, 8>, 8>;

  static int whole(double number) { return static_cast<int>(std::lround(number)); }

  double& at(int x, int y) {
    const int index = std::clamp(y, 0, height_ - 1) * width_ + std::clamp(x, 0, width_ - 1);
    return greys_[static_cast<std::size_t>(index)];
  }

  [[nodiscard]] double seen(double x, double y) const {
    const double nearness = 1 + style_.perspective * (y / height_ - 0.5);
    const double u = (x - width_ / 2.0) * nearness;
    const double v = (y - height_ / 2.0) * nearness;
    return colour(
        u * cos_ + v * (style_.skew - sin_) + width_ / 2.0 - style_.margin[0] - style_.frame,
        u * sin_ + v * cos_ + height_ / 2.0 - style_.margin[1] - style_.frame);
  }

  [[nodiscard]] double colour(double x, double y) const {
    const double outside = std::max({-x, -y, x - board_width_, y - board_height_});
    if (outside >= style_.frame) {
      const double ink = style_.margin_colour < 128 ? 255 : 0;
      return is_writing(x, y) ? ink : style_.margin_colour;
    }
    if (outside >= 0) return style_.frame_colour;
    const double column = std::floor(x / style_.cell_width);
    const double row = std::floor(y / style_.cell_height);
    if (std::min(x - column * style_.cell_width, y - row * style_.cell_height) < style_.line) {
      return style_.line_colour;
    }
    if (std::min(std::abs(x - (column + 0.5) * style_.cell_width),
                 std::abs(y - (row + 0.5) * style_.cell_height)) < style_.middle_line / 2) {
      return style_.line_colour;
    }
    const bool is_light = cell_at(x, y) && cell_at(x + style_.spread, y + style_.spread) &&
                          cell_at(x - style_.spread, y - style_.spread);
    const bool is_ink =
        is_figure(x - (column + 0.5) * style_.cell_width - style_.line / 2,
                  y - (row + 0.5) * style_.cell_height - style_.line / 2,
                  style_.digit * (std::min(style_.cell_width, style_.cell_height) - style_.line),
                  is_light ? 1 : 0);
    return is_light != is_ink ? style_.light : style_.dark;
  }

  [[nodiscard]] bool cell_at(double x, double y) const {
    const auto index = [](double place, std::size_t count) {
      return std::min(static_cast<std::size_t>(std::max(place, 0.0)), count - 1);
    };
    return board_.at(index(y / style_.cell_height, board_.rows()),
                     index(x / style_.cell_width, board_.columns()));
  }

  /// Whether a point, taken from its middle, lies on a 0, a 1 or a 7 of this height.
  static bool is_figure(double x, double y, double height, int shape) {
    const double pen = height / 14;
    if (std::abs(y) >= height / 2 || std::abs(x) >= height / 3) return false;
    if (shape % 3 == 0)
      return std::abs(std::hypot(1.6 * x, y) - height / 2 + 1.3 * pen) < 1.3 * pen;
    if (shape % 3 == 1) return std::abs(x) < pen || y > height / 2 - 2 * pen;
    return std::abs(x + y / 2) < pen || y < 2 * pen - height / 2;
  }

  [[nodiscard]] bool is_writing(double x, double y) const {
    const auto is_label = [&](double along, double away, double pitch, double extent) {
      const double index = std::floor(along / pitch);
      const double offset = along - (index + 0.5) * pitch;
      if (along < 0 || along >= extent - style_.line || away < 0) return false;
      return (away < style_.label / 3 && std::abs(offset) < 0.5) ||
             is_figure(offset, away - style_.label, style_.label, static_cast<int>(index));
    };
    if (is_label(y, -x - style_.frame, style_.cell_height, board_height_) ||
        is_label(x, y - board_height_ - style_.frame, style_.cell_width, board_width_)) {
      return true;
    }
    const double advance = 0.8 * style_.caption;
    if (advance == 0 || x < 0 || x > board_width_) return false;
    const double index = std::floor(x / advance);
    return is_figure(x - (index + 0.5) * advance, y + style_.frame + style_.caption, style_.caption,
                     static_cast<int>(index * index / 3));
  }

  void smooth(int dx, int dy) {
    std::vector<double> smoothed;
    for (int y = 0; y < height_; ++y) {
      for (int x = 0; x < width_; ++x) {
        smoothed.push_back((at(x - dx, y - dy) + 2 * at(x, y) + at(x + dx, y + dy)) / 4);
      }
    }
    greys_ = smoothed;
  }

  /// The cosine transform of `block`, or its inverse.
  static Block transformed(Block block, bool inverse) {
    static const Block waves = [] {
      Block table{};
      for (unsigned k = 0; k < 64; ++k) {
        const unsigned wave = k / 8;
        table[wave][k % 8] = std::cos(std::numbers::pi * wave * (k % 8 + 0.5) / 8) *
                             (wave == 0 ? std::sqrt(0.125) : 0.5);
      }
      return table;
    }();
    for (int pass = 0; pass < 2; ++pass) {
      Block next{};
      for (unsigned k = 0; k < 64; ++k) {
        for (unsigned n = 0; n < 8; ++n) {
          next[k / 8][k % 8] += block[k % 8][n] * (inverse ? waves[n][k / 8] : waves[k / 8][n]);
        }
      }
      block = next;
    }
    return block;
  }

  /// Rounds the waves of one block as JPEG does: the shorter the wave, the more coarsely.
  void compress(int left, int top) {
    const auto pixel = [&](unsigned k) -> double& {
      return at(left + static_cast<int>(k % 8), top + static_cast<int>(k / 8));
    };
    Block block{};
    for (unsigned k = 0; k < 64; ++k) block[k / 8][k % 8] = pixel(k);
    block = transformed(block, false);
    for (unsigned k = 0; k < 64; ++k) {
      const unsigned shortness = k / 8 + k % 8;
      const double step = style_.jpeg_step * (1 + 0.6 * shortness);
      block[k / 8][k % 8] = std::round(block[k / 8][k % 8] / step) * step;
    }
    block = transformed(block, true);
    for (unsigned k = 0; k < 64; ++k) pixel(k) = block[k / 8][k % 8];
  }

  const Board& board_;
  Style style_;
  double cos_ = std::cos(style_.turn);
  double sin_ = std::sin(style_.turn);
  double board_width_;
  double board_height_;
  int width_;
  int height_;
  std::vector<double> greys_;
};

}  // namespace chessboard::picture
