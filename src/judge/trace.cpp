#include "judge/trace.hpp"

#include <algorithm>

#include "format/prose.hpp"

namespace chessboard::judge {
namespace {

constexpr std::size_t calls_from_each_end = 4;
constexpr std::size_t most_caught = 3;

std::size_t take_number(std::string_view& text) {
  return format::number_in<std::size_t>(format::take_until(text, ' ')).value_or(0);
}

/// An event has values if it has a tab.
std::optional<Variables> variables_in(std::string_view event) {
  if (!format::mentions(event, {"\t"})) return std::nullopt;
  Variables variables;
  for (format::take_until(event, '\t'); !event.empty();) {
    const std::string_view name = format::take_until(event, '=');
    variables.emplace_back(name, format::take_until(event, '\t'));
  }
  return variables;
}

}  // namespace

void TraceReader::hear(std::string_view word, std::string_view text) {
  // A driver tells fewer. This is for a solution that writes such lines itself.
  if (std::max(trace_.steps.size(), frames_.size()) > 2 * most_steps) return;
  const std::string_view head = text.substr(0, text.find('\t'));
  if (word == "changed") trace_.changed_board = true;
  if (word == "end") hear_end(head);
  if (word == "line") hear_line(head, variables_in(text));
  if (word == "enter") {
    frames_.push_back({{.function = std::string(head),
                        .arguments = variables_in(text),
                        .entered_at = trace_.step_count}});
  }
  if (word.starts_with("caught")) hear_caught(head, word == "caught-slip");
  if (frames_.empty()) return;
  if (word == "gave") hear_result(head, head != text);
  if (word == "raise") hear_raise(variables_in(text));
  if (word == "leave") hear_leave();
}

void TraceReader::hear_line(std::string_view head, std::optional<Variables> variables) {
  const std::size_t number = take_number(head);
  if (number <= trace_.step_count) return;
  if (number > std::exchange(trace_.step_count, number) + 1) {
    frames_.clear();
    trace_.raised.reset();
  }
  if (frames_.empty()) frames_.emplace_back();
  const bool starts_call = !std::exchange(frames_.back().step, trace_.steps.size());
  trace_.steps.push_back(
      {number, take_number(head), frames_.size(), starts_call, std::move(variables)});
}

void TraceReader::hear_result(std::string_view result, bool is_whole) {
  Frame& frame = frames_.back();
  frame.call.result = is_whole ? std::optional(std::string(result)) : std::nullopt;
  frame.call.has_raised = false;
  frame.ended_at = frame.step;
  if (!frame.step) return;
  // What a lambda gives to a sort is no verdict on a board.
  if (result != "-1" || (frame.call.function.empty() && frames_.size() > 1)) return;
  const Step& step = trace_.steps[*frame.step];
  const auto is_on_line = [&](const Step& other) { return other.line == step.line; };
  std::vector<Step>& known = trace_.minus_ones;
  if (std::none_of(known.begin(), known.end(), is_on_line)) known.push_back(step);
}

void TraceReader::hear_raise(std::optional<Variables> variables) {
  Frame& frame = frames_.back();
  if (!std::exchange(frame.call.has_raised, true)) frame.ended_at = frame.step;
  if (trace_.raised || !frame.step) return;
  trace_.raised = trace_.steps[*frame.step];
  if (variables) trace_.raised->variables = std::move(variables);
}

void TraceReader::hear_caught(std::string_view words, bool is_slip) {
  if (!frames_.empty()) {
    frames_.back().call.has_raised = false;
    frames_.back().ended_at.reset();
  }
  const std::optional<Step> raised = std::exchange(trace_.raised, std::nullopt);
  if (!raised) return;
  std::vector<CaughtError>& caught = trace_.caught;
  std::erase_if(caught, [&](const CaughtError& other) {
    return other.line == raised->line && other.is_slip == is_slip;
  });
  caught.push_back({raised->line, std::string(words), is_slip});
  if (caught.size() <= most_caught) return;
  // The oldest makes room, unless it is a slip.
  caught.erase(std::find_if(caught.begin(), caught.end() - 1,
                            [](const CaughtError& other) { return !other.is_slip; }));
}

void TraceReader::hear_leave() {
  auto [call, step, ended_at] = std::move(frames_.back());
  frames_.pop_back();
  if (ended_at) step = ended_at;
  if (step) call.line = trace_.steps[*step].line;
  if (frames_.empty() && step) trace_.last = trace_.steps[*step];
  if (frames_.empty() || call.function.empty() || !trace_.is_whole_up_to(trace_.step_count)) return;
  call.number = ++call_count_;
  call.left_at = trace_.step_count;
  std::vector<Call>& calls = trace_.calls;
  if (calls.size() == 2 * calls_from_each_end) calls.erase(calls.begin() + calls_from_each_end);
  calls.push_back(std::move(call));
}

/// It is told even where the other events are not, so a call of any length has its last line.
void TraceReader::hear_end(std::string_view head) {
  trace_.step_count = std::max(trace_.step_count, take_number(head));
  frames_.clear();
  if (trace_.is_whole_up_to(trace_.step_count)) return;
  trace_.last = {.number = take_number(head), .line = take_number(head)};
  for (const Step& step : trace_.steps) {
    if (step.number == trace_.last->number) trace_.last = step;
  }
}

Trace TraceReader::finish() {
  const auto running = std::find_if(frames_.rbegin(), frames_.rend(),
                                    [](const Frame& frame) { return frame.step.has_value(); });
  if (running != frames_.rend()) trace_.last = trace_.steps[*running->step];
  if (!trace_.is_whole_up_to(trace_.step_count) && trace_.calls.size() > calls_from_each_end) {
    trace_.calls.resize(calls_from_each_end);
  }
  return std::move(trace_);
}

}  // namespace chessboard::judge
