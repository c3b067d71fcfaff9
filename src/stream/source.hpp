#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace chessboard {

/// A sliding window on a stream of bytes. A view into it lasts until the next peek or ahead.
class Source {
 public:
  /// Fills the start of its argument and returns how much, which is 0 only at the end.
  using Read = std::function<std::size_t(std::span<char>)>;

  static constexpr int end = -1;
  /// This many bytes past any view may be loaded, so that kernels need no tail loop.
  static constexpr std::size_t padding = 256;

  explicit Source(Read read);
  /// `text` must outlive the source.
  explicit Source(std::string_view text);

  /// The byte `distance` ahead, or `end`.
  int peek(std::size_t distance = 0) {
    if (next_ + distance >= filled_ && !fill(distance + 1)) return end;
    return static_cast<unsigned char>(buffer_[next_ + distance]);
  }

  /// All the bytes at hand, which are at least `wanted` unless the stream ends first.
  std::string_view ahead(std::size_t wanted) {
    if (next_ + wanted > filled_) fill(wanted);
    return {buffer_.data() + next_, filled_ - next_};
  }

  void skip(std::size_t count) { next_ += count; }
  [[nodiscard]] std::uint64_t offset() const { return dropped_ + next_; }

  /// Keeps the bytes from here on in the window, until they outgrow max_lookahead_bytes.
  void hold() { held_ = offset(); }
  /// The bytes from `start` to here, if they are still in the window.
  [[nodiscard]] std::optional<std::string_view> since(std::uint64_t start) const;
  /// Goes back over `count` bytes that are still in the window.
  void back_up(std::size_t count) { next_ -= count; }

 private:
  bool fill(std::size_t wanted);
  void drop_used_bytes();

  Read read_;
  std::vector<char> buffer_;
  std::size_t next_ = 0;
  std::size_t filled_ = 0;
  std::uint64_t dropped_ = 0;
  std::optional<std::uint64_t> held_;
  bool ended_ = false;
};

}  // namespace chessboard
