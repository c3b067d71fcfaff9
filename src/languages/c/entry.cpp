#include <fmt/format.h>

#include "languages/language.hpp"
#include "languages/messages.hpp"
#include "languages/sanitizers.hpp"

namespace chessboard::languages {
namespace {

void supply_c(const Language& /*language*/, Files& files, const std::string& messages) {
  sanitizers::drop_refused_flags(files, messages);
  std::string& supplied = files.at("judge_supplied.h");
  const auto add = [&](const std::string& line) {
    if (!mentions(supplied, {line})) supplied += line + '\n';
  };
  if (sanitizers::lacks_a_name(messages)) add("#include \"judge_standard.h\"");
  if (mentions(messages, {"type name 'UT_hash_handle'"})) add("#include <uthash.h>");
  for (const auto& [name, sign] : {std::pair{"MIN", '<'}, {"MAX", '>'}}) {
    if (mentions(messages, {fmt::format("declaration of function '{}'", name),
                            fmt::format("undeclared function '{}'", name)})) {
      add(fmt::format("#define {}(a, b) ((a) {} (b) ? (a) : (b))", name, sign));
    }
  }
}

Templates c_probes() {
  return {{"file", "#include \"judge_trace.h\"\n{code}"},
          {"step", "judge_line({line}) && ({variables}judge_send())"},
          {"body",
           "{ JudgeLine judge_frame __attribute__((__cleanup__(judge_left))) = "
           "judge_enter(\"{name}\") && ({arguments}judge_send()); {code} }"},
          {"statement", "if ({step}) {} else {code}"},
          {"declaration", "if ({step}) {} {code}"},
          {"condition", "({step}, {code})"},
          {"value",
           " ({ __auto_type judge_value = {type}({code}); "
           "if (judge_result()) JUDGE_SHOW(0, judge_value, 0, 0), judge_send(); judge_value; })"},
          {"type", "({code})"},
          {"variable", R"(JUDGE_SHOW("{code}", {code}, 0, 0), )"},
          {"variable.row", R"(JUDGE_SHOW("{code}", {code}[0], JUDGE_COUNT({code}), 0), )"},
          {"variable.table",
           R"(JUDGE_SHOW("{code}", {code}[0][0], JUDGE_COUNT({code}), JUDGE_COUNT({code}[0])), )"}};
}

}  // namespace

Language c_language() {
  const Words compiler = {"cc", "-std=gnu11", "-fgnu89-inline",
                          "-Werror=implicit-function-declaration"};
  return sanitizers::with_shared_rules(
      {.name = "C",
       .extensions = {".c"},
       .package = "gcc",
       .version = {"cc", "--version"},
       .as_function = sanitizers::commands(compiler, {"judge_call.c", "{shared}/driver.o"}),
       .as_program = sanitizers::commands(
           compiler, {"-DONLINE_JUDGE", "-include", "judge_supplied.h", "solution.c"}),
       .shared = {.make = sanitizers::make_shared(compiler, {"-c", "driver.c", "judge_trace.c"})},
       .supply = supply_c,
       .libraries = {{{"uthash.h: No such file", "'uthash.h' file not found"},
                      "install uthash-dev"}},
       .absent_signs = {"declaration of function 'movesToChessboard'",
                        "undeclared function 'movesToChessboard'"},
       .probes = c_probes(),
       .few_probes = {{"file", c_probes().at("file")},
                      {"return",
                       "for (JudgeLine judge_return __attribute__((__cleanup__(judge_returned))) = "
                       "{line};;) {code}"}},
       .compile_with_probes = {"{shared}/judge_trace.o"}});
}

}  // namespace chessboard::languages
