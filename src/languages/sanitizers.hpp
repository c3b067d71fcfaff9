// What C and C++ share: how they are built under the sanitizers, and how their messages are tidied.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "languages/language.hpp"
#include "languages/messages.hpp"

namespace chessboard::languages::sanitizers {

inline Words with_warnings(Words compile) {
  // Right code is full of the warnings that are left out.
  compile.insert(compile.end(),
                 {"-Wall", "-Werror=return-type", "-Wno-sign-compare", "-Wno-char-subscripts",
                  "-Wno-comment", "-Wno-unknown-pragmas", "-Wno-unused-function"});
  return compile;
}

inline Words with_flags(Words compile, const Words& rest) {
  // Without -no-pie, older sanitizers crash at random on kernels that spread addresses widely.
  compile.insert(compile.end(),
                 {"-O1", "-g1", "-fsanitize=address,undefined", "-fno-sanitize-recover=all",
                  "-no-pie", "-D_GLIBCXX_ASSERTIONS", "@optional.flags"});
  compile.insert(compile.end(), rest.begin(), rest.end());
  return with_warnings(compile);
}

inline Language::Commands commands(const Words& compiler, Words sources) {
  sources.insert(sources.end(),
                 {"-iquote", "{beside}", "-lm", "@{shared}/linker.flags", "-o", "driver"});
  return {with_flags(compiler, sources), {"./driver"}};
}

/// Compiles the shared parts, and chooses gold if it works here. It links in a third of the time.
inline Words make_shared(const Words& compiler, const Words& sources) {
  const char* const script = R"(
echo 'int main() { return 0; }' >empty.c
if "$1" -fuse-ld=gold -fsanitize=address -no-pie empty.c -o empty && ASAN_OPTIONS=detect_leaks=0 ./empty
then echo -fuse-ld=gold; fi >linker.flags 2>/dev/null
exec "$@")";
  Words words = with_flags(compiler, sources);
  words.insert(words.begin(), {"/bin/sh", "-c", script, "sh"});
  return words;
}

/// GCC has these flags only from version 12.
inline void drop_refused_flags(Files& files, std::string_view messages) {
  if (mentions(messages, {"-ftrivial-auto-var-init"})) files.at("optional.flags").clear();
}

/// Leaks are no fault on LeetCode. The link order is not checked, since LD_PRELOAD would fail it.
inline Words run_environment(bool names_lines) {
  const std::string frames =
      std::string(names_lines ? "" : "symbolize=0:") + "stack_trace_format='    frame %n: %L'";
  return {
      "ASAN_OPTIONS=detect_leaks=0:handle_abort=1:quarantine_size_mb=32:print_legend=0:"
      "verify_asan_link_order=0:" +
          frames,
      "UBSAN_OPTIONS=print_stacktrace=1:" + frames};
}

inline std::vector<Language::Crash> crashes() {
  return {
      {"Sanitizer: heap-use-after-free",
       "a use of memory that was already freed (heap-use-after-free)."},
      {R"(Sanitizer: (stack-use-after-\w+))", "a use of a variable that no longer exists ($1)."},
      {R"(Sanitizer: ([\w-]+-buffer-\w+flow))", "a read or write outside an array ($1)."},
      {"Sanitizer: (alloc-dealloc|new-delete-type)-mismatch",
       "a delete or free that does not match its new or malloc."},
      {"Sanitizer: stack-overflow", "a stack overflow: too many calls, or a very large array."},
      {"Sanitizer: (SEGV|BUS)", "a read or write at an address that it does not own ($1)."},
      {"Sanitizer: attempting (double-)?free", "a release of memory that it does not own."},
      {": runtime error: (.+)", "undefined behaviour: $1"},
      {R"(_M_range_check: __n \(which is (\d+)\) >= \S+ \(which is (\d+)\))",
       "an index outside a container: at($1), where the size is $2."},
      {R"(throwing an instance of '(.+)'\n +what\(\): +(.+))", "an uncaught $1: $2"},
      {"throwing an instance of '(.+)'", "an uncaught exception of type $1."},
      {R"(Assertion '(__n < |__pos <=? ).*size\(\)' failed)",
       "an index out of range, outside an array or a string."},
      {R"(Assertion '!(this->)?empty\(\)' failed)",
       "a use of the first or last item of an empty container."},
      {"Assertion [`'](.+)' failed", "a failed assertion: $1"},
      {"Sanitizer: ABRT", "a call of abort()."},
      {R"(ERROR: AddressSanitizer: ([\w-]+))", "a wrong use of memory ($1)."}};
}

/// Whether GCC or Clang says something that a standard header might cure.
inline bool lacks_a_name(std::string_view messages) {
  return mentions(messages, {"declar", "not name a", " named '", "not a member", "unknown type",
                             "incomplete", "undefined template", "storage size", "include <"});
}

inline std::string tidy(std::string messages) {
  messages.erase(std::min(messages.find("Shadow bytes around the buggy"), messages.size()));
  std::string kept;
  bool is_ours = false;
  for (std::string& line : lines_of(messages)) {
    if (line.starts_with("    frame ") && !mentions(line, {"solution.c"})) continue;
    if (!is_quotation(line)) {
      is_ours = mentions(line, {"driver.c", "judge_call.c", "judge_supplied.h", "judge_standard.h",
                                "chessboard_judge", "from <command-line>", "from <built-in>"});
    }
    // An error in our call is about the learner's function, so its words are kept.
    const std::size_t error = line.find("error: ");
    if (!is_ours) {
      kept += line;
    } else if (error != std::string::npos) {
      kept += line.substr(error);
    }
  }
  return kept;
}

inline Language with_shared_rules(Language language) {
  language.environment = {"LC_ALL=C"};  // The compiler's messages are read, so they stay English.
  // A variable that is never set gets the same value in every call, and one that no count has.
  language.files["optional.flags"] = "-ftrivial-auto-var-init=pattern";
  language.run_environment = run_environment;
  language.tidy = tidy;
  language.needs_main = true;
  language.crashes = crashes();
  return language;
}

}  // namespace chessboard::languages::sanitizers
