#pragma once

#include <optional>
#include <string_view>

#include "stream/limits.hpp"
#include "stream/source.hpp"
#include "text/passed_over.hpp"
#include "text/symbol.hpp"

namespace chessboard::text {

struct Token {
  enum class Kind {
    word,
    quoted,
    named_cell,  ///< "np.int64(1)" or "1u8".
    tag,         ///< Brackets that hold no row: "[10][10]" beside a name, or R's "[,1]".
    separator,   ///< A comma, semicolon or pipe.
    open,
    call,  ///< A "(" or "[" straight after a name.
    close,
    line_end,
    end,
  };

  Kind kind = Kind::end;
  std::optional<bool> cell;
  std::string_view text;  ///< Without quotes. A field's lasts until the next token is read.
  Place place;
  std::uint64_t offset = 0;  ///< Of `text`.
  std::size_t tabs_before = 0;

  [[nodiscard]] bool is_field() const { return kind <= Kind::tag; }
  [[nodiscard]] bool opens() const { return kind == Kind::open || kind == Kind::call; }
  [[nodiscard]] bool is_key() const { return kind == Kind::word && has_key_sign(text); }
  [[nodiscard]] bool is(char sign) const { return !is_field() && text.starts_with(sign); }
};

/// Cuts text into tokens, and passes over spaces, comments and Python's prompts.
class Lexer {
 public:
  struct Position {
    std::uint64_t offset = 0;
    Place place;
  };

  /// When a comma between digits belongs to the number, as in "1,0;0,0".
  enum class DecimalComma { never, before_semicolon, always };

  /// In `one_line`, "/" and the gap in "],[" end a line.
  enum class Form { usual, one_line };

  Lexer(Source& source, Form form) : source_(source), form_(form) { source.hold(); }

  Token next(DecimalComma decimal_comma = DecimalComma::never);
  /// Reads `separator` and a cell of letters or digits, if `separator` follows that too.
  bool next_plain_cell(char separator, Token& token);

  /// The current position, with the text from there on held for `rewind`.
  Position mark() {
    if (!keeps_start_ || source_.offset() > max_side) source_.hold();
    return position();
  }
  /// Until this is called, a text of up to `max_side` bytes stays whole in the window.
  void release_start() { keeps_start_ = false; }
  void rewind(const Position& mark);
  [[nodiscard]] Position position() const { return {source_.offset(), place_}; }
  [[nodiscard]] Source& source() { return source_; }

  /// Moves past text that a fast path has read, which ends at `place`.
  void jump(std::size_t bytes, Place place) {
    source_.skip(bytes);
    if (prompts_until_ > place_.line) prompts_until_ = place.line + 1;
    place_ = place;
    name_end_ = UINT64_MAX;
  }

  /// Passes over whole lines as if they were comments, up to one that is among `stops`, or the end.
  void skip_lines_until(std::initializer_list<std::string_view> stops);

  /// Watches text, just read, that stands among a board's cells: a comment, or a row's name.
  void watch_skipped(std::string_view text, Place place);
  [[nodiscard]] std::uint64_t skipped_until() const { return skipped_end_.offset; }
  UnreadCells take_skipped_cells() { return skipped_.take(); }

 private:
  struct Symbol {
    int plain = 0;  ///< A byte, the plain character that another stands for, or Source::end.
    std::size_t bytes = 0;
  };

  Symbol symbol(std::size_t distance);
  Symbol rare_symbol(std::size_t distance, int lead);
  std::size_t skip_spaces_and_comments();
  bool at_prompt();
  bool at_comment();
  void skip_comment();
  bool read_quoted(Token& token, DecimalComma decimal_comma);
  void read_word(Token& token, DecimalComma decimal_comma);
  std::size_t word_length(std::size_t from);
  std::size_t tag_length(bool follows_name);
  std::size_t past(std::size_t distance, bool (*test)(int));
  std::string_view take(std::size_t length);

  Source& source_;
  Form form_;
  bool after_close_ = false;
  bool keeps_start_ = true;
  Place place_;
  std::uint64_t name_end_ = UINT64_MAX;  // Of the last word that ends in a letter or digit.
  std::uint64_t prompts_until_ = 0;      // The line below the last prompt.
  CellWatch skipped_;
  Position skipped_end_;
};

}  // namespace chessboard::text
