#pragma once

#include <chessboard/detail/method.hpp>

#include <concepts>
#include <iosfwd>
#include <optional>

namespace chessboard {

/// What `count_moves` found: a count, -1 for an impossible board, or no number for what is not a
/// board. It has no `<`, since an impossible board takes neither few moves nor many.
class Moves {
 public:
  /// Not a board.
  constexpr Moves() noexcept = default;
  /// A count, or -1.
  constexpr explicit Moves(int number) noexcept : number_(number) {}

  /// False if there was no cell, or if the rows differ in length.
  [[nodiscard]] constexpr bool is_board() const noexcept { return number_ > detail::no_board; }
  [[nodiscard]] constexpr bool has_value() const noexcept { return number_ >= 0; }
  constexpr explicit operator bool() const noexcept { return has_value(); }

  /// There must be a count.
  constexpr int operator*() const noexcept { return number_; }
  [[nodiscard]] constexpr int value() const { return std::optional<int>(*this).value(); }
  [[nodiscard]] constexpr int value_or(int otherwise) const noexcept {
    return has_value() ? number_ : otherwise;
  }
  constexpr operator std::optional<int>() const noexcept {
    return has_value() ? std::optional(number_) : std::nullopt;
  }

  constexpr bool operator==(const Moves&) const noexcept = default;
  constexpr bool operator==(int number) const noexcept { return is_board() && number_ == number; }
  constexpr bool operator==(const std::optional<int>& count) const noexcept {
    return count ? *this == *count : !has_value();
  }
  /// It would take `false` for 0 moves. Use `if (moves)`.
  bool operator==(std::same_as<bool> auto) const = delete;

  template <typename Char, typename Traits>
  friend std::basic_ostream<Char, Traits>& operator<<(std::basic_ostream<Char, Traits>& out,
                                                      const Moves& moves) {
    return moves.is_board() ? out << moves.number_ : out << "not a board";
  }

 private:
  int number_ = detail::no_board;
};

}  // namespace chessboard
