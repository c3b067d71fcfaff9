#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>

#include "picture/grid.hpp"
#include "stream/error.hpp"
#include "stream/shape.hpp"
#include "stream/source.hpp"

namespace chessboard::cli {

/// An error whose message already starts with a file's name.
class LocatedError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// A picture came with neither --grid MxN nor --cell.
class NeedsSize : public LocatedError {
 public:
  using LocatedError::LocatedError;
};

struct ReadOptions {
  Shape shape;
  std::optional<std::size_t> cell{};  ///< The side of a picture's cell, in pixels.
};

/// What an INPUT argument names: a file, "-" for standard input, or the board itself.
class Input {
 public:
  /// `awaited` is what to ask for if the input is a terminal.
  explicit Input(std::string argument, std::string_view awaited = "a board, such as [[0,1],[1,0]]");
  ~Input();
  Input(const Input&) = delete;
  Input& operator=(const Input&) = delete;

  [[nodiscard]] Source& source() { return source_; }
  [[nodiscard]] bool is_picture();

  /// Sends the boards, from text or a picture, to `sink`.
  void read_boards(const ReadOptions& options, Sink& sink);
  std::pair<picture::Picture, picture::Reading> read_picture(const ReadOptions& options);

  /// Throws "file:line:column: message".
  [[noreturn]] void fail(std::string_view message, std::optional<Place> place = {}) const;
  void note(std::string_view message, std::optional<Place> place = {}) const;

  /// Throws if writing to `output` would replace this input.
  void require_other_than(const std::string& output) const;

 private:
  [[nodiscard]] std::string where(std::optional<Place> place) const;
  std::size_t read(std::span<char> room);

  std::string argument_;
  std::string name_;
  int descriptor_ = -1;
  bool shows_progress_ = false;
  std::uint64_t size_ = 0;
  std::uint64_t bytes_read_ = 0;
  Source source_;
};

}  // namespace chessboard::cli
