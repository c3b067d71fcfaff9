#include <algorithm>
#include <regex>

#include "judge/batch.hpp"
#include "languages/language.hpp"
#include "languages/messages.hpp"
#include "languages/sanitizers.hpp"
#include "languages/syntax.hpp"

namespace chessboard::languages {
namespace {

/// The shared judge_supplied.h, which is found once the empty one is gone. GCC takes its
/// precompiled form only as the first thing that a file includes.
constexpr const char* whole_library = R"(#if __has_include(<bits/stdc++.h>)
#include <bits/stdc++.h>
#else
#include "judge_standard.h"
#endif
#include <cassert>
using namespace std;
)";

void supply_cpp(const Language& language, Files& files, const std::string& messages) {
  sanitizers::drop_refused_flags(files, messages);
  const Words words = words_in(files.at("solution.cpp"), language);
  // Code from LeetCode's editor names `vector` with no namespace, so a first try would be wasted.
  const bool is_bare = !has_word(words, "std") && !has_word(words, "#include");
  const auto place_of = [&](const Words& run) {
    return std::search(words.begin(), words.end(), run.begin(), run.end());
  };
  const bool asks_for_all = place_of({"#include", "<bits/stdc++.h>"}) == words.begin() &&
                            place_of({"using", "namespace", "std"}) != words.end();
  if (mentions(messages, {"bits/stdc++.h: No such file", "'bits/stdc++.h' file not found"})) {
    files["bits/stdc++.h"] = files.at("judge_standard.h");
  } else if (is_bare || asks_for_all || sanitizers::lacks_a_name(messages)) {
    files.erase("judge_supplied.h");
  }
}

/// The page adds each line of the symbolizer as a frame. A failed check is a frame with a long
/// name.
std::string tidy_in_page(std::string messages) {  // NOLINT(performance-unnecessary-value-param)
  static const std::regex check(R"(^    frame __clang_trap_msg\$[^$]*\$(.* failed: )?)");
  static const std::regex place(R"(^    frame [./]*(solution\.cpp:[1-9]))");
  std::string kept;
  for (const std::string& line : lines_of(messages)) {
    const std::string plain =
        std::regex_replace(std::regex_replace(line, check, "A check failed: "), place, "    at $1");
    if (!plain.starts_with("    frame ")) kept += plain;
  }
  return sanitizers::tidy(kept);
}

/// The page has the whole library and the driver precompiled, and web/sanitizer.cpp.
/// With -flto no object file is patched in place, which is very slow in that compiler's files.
void adapt_to_page(Language& language) {
  // Beside the limit, there is room for the sanitizer's shadow and for what it holds back.
  const std::size_t most_bytes = (judge::memory_limit_mib + 128) << 20;
  language.as_function.compile = sanitizers::with_warnings(
      {"clang++",
       "@wasm.flags",
       "-Wno-narrowing",
       "-include-pch",
       "judge_standard.pch",
       "-I.",
       "-Ishared",
       "-flto",
       "-Wl,--lto-O0",
       "judge_call.cpp",
       "driver.o",
       "sanitizer.o",
       "-o",
       "driver",
       "-Wl,--stack-first,-z,stack-size=8388608,--max-memory=" + std::to_string(most_bytes),
       "-Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=free",
       "-Wl,--wrap=aligned_alloc,--wrap=posix_memalign",
       "-Wl,--wrap=strlen,--wrap=strcpy,--wrap=strncpy,--wrap=strcat,--wrap=strncat",
       "-Wl,--wrap=strcmp,--wrap=memcmp,--wrap=sprintf,--wrap=snprintf",
       "-lc-printscan-long-double",
       "-lwasi-emulated-process-clocks",
       "-lwasi-emulated-signal"});
  language.compile_with_probes = {"judge_events.o"};
  language.files["bits/stdc++.h"] = "";
  language.files["shared/judge_supplied.h"] = whole_library;
  language.tidy = tidy_in_page;
  language.crashes.insert(
      language.crashes.end(),
      {{"check failed: (.*(out of|out-of)[- ](bounds|range).*)", "an index out of range ($1)."},
       {"check failed: Alignment, null",
        "a use of a null pointer, or of another that is not valid."},
       {"check failed: Integer divide", "a division by zero, or one that overflows."},
       {"check failed: (.+)", "undefined behaviour: $1"},
       {"out_of_range was thrown", "an index or a key out of range, as in a failed at()."},
       {R"((\w+) was thrown)", "an uncaught $1."},
       {R"(Assertion failed: (.+) \()", "a failed assertion: $1"},
       {"call stack size|much recursion", "a stack overflow: too many calls."},
       {"RuntimeError: .*out of bounds",
        "a stack overflow, or a use of an address that it does not own."}});
}

Templates cpp_probes() {
  return {
      {"file", "#include \"judge_trace.h\"\n{code}"},
      {"step", "judge_step({line}) && ({variables}judge_send())"},
      {"body",
       R"({ JudgeFrame judge_frame; if (judge_frame.enter("{name}")) {arguments}judge_send(); {code} })"},
      {"statement", "if ({step}) {} else {code}"},
      {"declaration", "if ({step}) {} {code}"},
      {"condition", "(void({step}), {code})"},
      {"value", " judge_gave{type}(({code}))"},
      {"value.list", " judge_gave{type}({code})"},
      {"class_end", "public: void judge_fields() const { {fields}void(); } {code}"},
      {"type", "<{code}>"},
      {"variable", R"(judge_show("{code}", {code}, 0), )"},
      {"variable.row", R"(judge_row("{code}", {code}, sizeof {code} / sizeof *{code}), )"},
      {"variable.table", R"(judge_table("{code}", *{code}, sizeof {code} / sizeof *{code}, )"
                         "sizeof *{code} / sizeof **{code}), "}};
}

}  // namespace

Language cpp_language() {
  const Words compiler = {"c++", "-std=gnu++2b", "-Wno-narrowing", "-I."};
  return sanitizers::with_shared_rules(
      {.name = "C++",
       .extensions = {".cpp", ".cc", ".cxx"},
       .package = "g++",
       .version = {"c++", "--version"},
       .as_function =
           sanitizers::commands(compiler, {"-I{shared}", "judge_call.cpp", "{shared}/driver.o"}),
       .as_program = sanitizers::commands(compiler, {"-I{shared}", "-DONLINE_JUDGE", "-include",
                                                     "judge_supplied.h", "solution.cpp"}),
       .shared = {.make = sanitizers::make_shared(
                      compiler, {"-c", "driver.cpp", "-xc++", "judge_events.c", "-xc++-header",
                                 "judge_supplied.h"}),
                  .files = {{"judge_supplied.h", whole_library}}},
       .supply = supply_cpp,
       .absent_signs = {"no member named 'movesToChessboard'"},
       .probes = cpp_probes(),
       .few_probes = {{"file", cpp_probes().at("file")},
                      {"return", "for (JudgeReturn judge_return{{line}};;) {code}"}},
       .compile_with_probes = {"{shared}/judge_events.o"},
       .adapt_to_page = adapt_to_page});
}

}  // namespace chessboard::languages
