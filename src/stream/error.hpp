#pragma once

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

namespace chessboard {

/// A place in a text. Both count from 1, and a column counts characters, not bytes.
struct Place {
  std::uint64_t line = 1;
  std::uint64_t column = 1;

  bool operator==(const Place&) const = default;
  bool operator<(const Place& other) const {
    return line != other.line ? line < other.line : column < other.column;
  }
};

/// Input that is not what it should be. The caller knows the file's name, and adds it.
class InputError : public std::runtime_error {
 public:
  explicit InputError(const std::string& message) : std::runtime_error(message) {}
  InputError(Place place, const std::string& message)
      : std::runtime_error(message), place_(place) {}

  [[nodiscard]] const std::optional<Place>& place() const { return place_; }

 private:
  std::optional<Place> place_;
};

/// Something in an input that was read, but that its user should look at.
struct Note {
  Place place;
  std::string message;
};

/// The start of `text`, quoted and escaped so that it is safe to show.
std::string excerpt(std::string_view text);

}  // namespace chessboard
