#include <fmt/format.h>

#include "languages/language.hpp"
#include "languages/messages.hpp"
#include "languages/sanitizers.hpp"

namespace chessboard::languages {
namespace {

void supply_c(Files& files, const std::string& messages) {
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

}  // namespace

Language c_language() {
  const Words compiler = {"cc", "-std=gnu11", "-fgnu89-inline",
                          "-Werror=implicit-function-declaration"};
  return sanitizers::with_shared_rules(
      {.name = "C",
       .extensions = {".c"},
       .package = "gcc",
       .version = {"cc", "--version"},
       .as_function = sanitizers::commands(compiler, {"judge_call.c", "driver.c"}),
       .as_program = sanitizers::commands(compiler, {"-include", "judge_supplied.h", "solution.c"}),
       .supply = supply_c,
       .libraries = {{{"uthash.h: No such file", "'uthash.h' file not found"},
                      "install uthash-dev"}},
       .absent_signs = {"declaration of function 'movesToChessboard'",
                        "undeclared function 'movesToChessboard'"},
       .marks = {
           "for (JudgeLine judge_line __attribute__((__cleanup__(judge_end))) = __LINE__;;) return",
           "judge_minus_one(__LINE__)"}});
}

}  // namespace chessboard::languages
