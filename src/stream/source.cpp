#include "stream/source.hpp"

#include <cstring>
#include <utility>

#include "stream/limits.hpp"

namespace chessboard {

// Large enough to make system calls rare, and small enough to stay in the L2 cache.
constexpr std::size_t chunk_bytes = std::size_t{128} << 10;

Source::Source(Read read) : read_(std::move(read)) {}

Source::Source(std::string_view text)
    : Source([text](std::span<char> room) mutable {
        const std::size_t count = text.copy(room.data(), room.size());
        text.remove_prefix(count);
        return count;
      }) {}

std::optional<std::string_view> Source::since(std::uint64_t start) const {
  // The second test keeps the result from depending on where the reads happened to end.
  if (start < dropped_ || offset() - start > max_lookahead_bytes) return std::nullopt;
  const auto index = static_cast<std::size_t>(start - dropped_);
  return std::string_view(buffer_.data() + index, next_ - index);
}

bool Source::fill(std::size_t wanted) {
  drop_used_bytes();
  while (!ended_ && filled_ < next_ + wanted) {
    const std::size_t needed = filled_ + chunk_bytes + padding;
    if (buffer_.size() < needed) buffer_.resize(needed);
    const std::size_t count = read_({buffer_.data() + filled_, chunk_bytes});
    filled_ += count;
    ended_ = count == 0;
  }
  return filled_ >= next_ + wanted;
}

void Source::drop_used_bytes() {
  if (held_ && !since(*held_)) held_.reset();
  const std::size_t used = held_ ? static_cast<std::size_t>(*held_ - dropped_) : next_;
  // Moving no more than we drop keeps the total work linear.
  if (used == 0 || used < filled_ - used) return;
  std::memmove(buffer_.data(), buffer_.data() + used, filled_ - used);
  dropped_ += used;
  next_ -= used;
  filled_ -= used;
}

}  // namespace chessboard
