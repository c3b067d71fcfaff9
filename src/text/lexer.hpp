#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "stream/error.hpp"
#include "stream/source.hpp"

namespace chessboard::text {

struct Token {
  enum class Kind {
    word,
    quoted,
    separator,  ///< A comma, semicolon or pipe.
    open,
    call,  ///< A "(" straight after a name, as in "array(".
    close,
    line_end,
    end,
  };

  Kind kind = Kind::end;
  std::string_view text;  ///< Without quotes. It lasts until the next token is read.
  Place place;
  std::uint64_t offset = 0;  ///< Of `text`.
  std::size_t tabs_before = 0;

  [[nodiscard]] bool is_field() const { return kind == Kind::word || kind == Kind::quoted; }
  /// Whether it shows that its brackets hold named things, as in {"size": 4}, and not cells.
  [[nodiscard]] bool is_naming() const {
    return kind == Kind::word && text.find_first_of(":=") != std::string_view::npos;
  }
  [[nodiscard]] bool is(char symbol) const {
    return !is_field() && kind != Kind::end && text[0] == symbol;
  }
};

/// The bracket that closes `opener`.
constexpr char closer_of(char opener) {
  if (opener == '(') return ')';
  return opener == '[' ? ']' : '}';
}

/// Cuts UTF-8 text into tokens, passing over spaces and comments.
class Lexer {
 public:
  struct Position {
    std::uint64_t offset = 0;
    Place place;
  };

  /// When a comma between digits belongs to the number, as in "1,0;0,0".
  enum class DecimalComma { never, before_semicolon, always };

  explicit Lexer(Source& source) : source_(source) {}

  Token next(DecimalComma decimal_comma = DecimalComma::never);

  /// The current position, with the text from there on held for `rewind`.
  Position mark() {
    source_.hold();
    return position();
  }
  void rewind(const Position& mark);

  [[nodiscard]] Position position() const { return {source_.offset(), place_}; }
  [[nodiscard]] Source& source() { return source_; }

  /// Passes over text that a fast path has read, which ends at `place`.
  void jump(std::size_t bytes, Place place) {
    source_.skip(bytes);
    place_ = place;
    after_name_ = false;
  }

 private:
  std::size_t skip_spaces_and_comments();
  bool skip_comment();
  bool at_overflowed_cell();
  bool at_text(std::string_view text);
  void skip_character();
  std::size_t character_length(std::size_t distance);
  std::size_t wide_space_length(std::size_t distance);
  std::size_t quoted_length();
  std::size_t word_length(std::size_t from);
  bool semicolon_parts_cells_at(std::size_t distance);
  std::string_view take(std::size_t length);

  Source& source_;
  Place place_;
  bool after_name_ = false;
};

}  // namespace chessboard::text
