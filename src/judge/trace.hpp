// What one call did, and the reader of the events that tell it.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace chessboard::judge {

/// No run is asked to tell more steps than this, one by one.
inline constexpr std::size_t most_steps = 500'000;

using Variables = std::vector<std::pair<std::string, std::string>>;

/// A line of the learner's file that is about to run.
struct Step {
  std::size_t number = 0;  ///< From 1.
  std::size_t line = 0;
  std::size_t depth = 0;  ///< Of the calls.
  bool starts_call = false;
  std::optional<Variables> variables{};  ///< Only where the run was asked for them.
};

/// A call of one of the learner's own helpers.
struct Call {
  std::size_t number = 0;  ///< From 1, in the order in which they ended.
  std::string function{};
  std::optional<Variables> arguments{};
  std::optional<std::string> result = "";  ///< Empty if there is none to show.
  bool has_raised = false;
  std::size_t line = 0;  ///< The last that it ran, if any.
  /// The steps after which it began and ended.
  std::size_t entered_at = 0;
  std::size_t left_at = 0;

  [[nodiscard]] bool has_values() const { return arguments && result; }
};

struct CaughtError {
  std::size_t line = 0;
  std::string words{};
  bool is_slip = false;  ///< It is of a kind that no one raises on purpose.
};

struct Trace {
  std::vector<Step> steps{};
  std::size_t step_count = 0;      ///< With those that were not told.
  std::optional<Step> last{};      ///< Where the outer function ended, or where the run did.
  std::optional<Step> raised{};    ///< Where an error arose that was not caught.
  std::vector<Step> minus_ones{};  ///< The first time that each line gave -1.
  std::vector<Call> calls{};       ///< The first few, and the last few if all were counted.
  std::vector<CaughtError> caught{};
  bool changed_board = false;

  /// Whether each step up to this one was told.
  [[nodiscard]] bool is_whole_up_to(std::size_t number) const {
    return number == 0 || (number <= steps.size() && steps[number - 1].number == number);
  }
};

/// Takes the events in src/languages/README.md.
class TraceReader {
 public:
  void hear(std::string_view word, std::string_view text);
  [[nodiscard]] Trace finish();

 private:
  struct Frame {
    Call call{};
    /// Two of the steps, by index: its latest, and the one that returned or raised. A `finally`
    /// may run after that.
    std::optional<std::size_t> step{};
    std::optional<std::size_t> ended_at{};
  };

  void hear_line(std::string_view head, std::optional<Variables> variables);
  void hear_result(std::string_view result, bool is_whole);
  void hear_raise(std::optional<Variables> variables);
  void hear_caught(std::string_view words, bool is_slip);
  void hear_leave();
  void hear_end(std::string_view head);

  Trace trace_;
  std::vector<Frame> frames_;
  std::size_t call_count_ = 0;
};

}  // namespace chessboard::judge
