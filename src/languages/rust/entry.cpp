#include <fmt/format.h>

#include <string>
#include <string_view>

#include "format/prose.hpp"
#include "languages/language.hpp"
#include "languages/messages.hpp"
#include "languages/syntax.hpp"

namespace chessboard::languages {
namespace {

using format::replace_all;

void supply_rust(const Language& language, Files& files, const std::string& messages) {
  std::string& code = files.at("solution.rs");
  std::string& driver = files.at("driver.rs");
  // A compiler that names the newer edition has it.
  if (mentions(messages, {"Rust 2024", "edition 2024"}))
    files.at("edition.flags") = "--edition=2024";
  if (mentions(messages, {"unsafe attribute used without unsafe"})) {
    replace_all(driver, R"(#[export_name = "main"])", R"(#[unsafe(export_name = "main")])");
  }
  // The driver includes the solution, and included code cannot speak for the whole crate.
  if (mentions(messages, {"inner attribute", "outer doc comment"})) {
    rewrite(code, language, "inner", [](std::string_view) { return " "; });
  }
  if (mentions(messages, {"`main` is defined multiple times"})) {
    replace_all(driver, "fn main()", R"(#[export_name = "main"] extern "C" fn judge_main())");
    if (!driver.starts_with("#!")) driver.insert(0, "#![no_main]\n");
  }
  if (mentions(messages, {"named `moves_to_chessboard` found"}) &&
      Syntax(code, language).all("solution").empty()) {
    replace_all(driver, "crate::Solution::", "crate::");
  }
  if (!mentions(messages, {"file not found for module"})) return;
  rewrite(code, language, "module", [&](std::string_view item) {
    const Words words = words_in(item, language);
    return fmt::format(R"({} {{ include!(concat!(env!("BESIDE"), "/{}.rs")); }})",
                       item.substr(0, item.size() - 1), words.at(words.size() - 2));
  });
}

std::string tidy_rust(std::string messages) {  // NOLINT(performance-unnecessary-value-param)
  std::string kept;
  bool is_ours = false;
  for (const std::string& line : lines_of(messages)) {
    if (!is_quotation(line) && line != "...\n") is_ours = mentions(line, {"driver.rs"});
    if (!is_ours && !mentions(line, {"RUST_BACKTRACE", "this error originates in"})) kept += line;
  }
  return kept;
}

/// Optimised, so that integers wrap around, as in LeetCode's release build.
Language::Commands rust_commands(const std::string& source) {
  return {{"rustc", "@edition.flags", "-Copt-level=2", "-Cstrip=debuginfo", "-Awarnings",
           "--crate-name=solution", source, "-o", "driver"},
          {"./driver"}};
}

Language::Library crate(std::string_view name) {
  Words signs = {"unresolved import", "crate", "crate for", "crate or module"};
  for (std::string& sign : signs) sign += fmt::format(" `{}`", name);
  return {signs, fmt::format("the judge cannot add Rust's crates, so leave out {}", name)};
}

}  // namespace

Language rust_language() {
  return {
      .name = "Rust",
      .extensions = {".rs"},
      .function = "moves_to_chessboard",
      .package = "rustc",
      .version = {"rustc", "--version"},
      .print_folders = {"rustc", "--print", "sysroot"},
      .as_function = rust_commands("driver.rs"),
      .as_program = rust_commands("solution.rs"),
      .environment = {"RUST_BACKTRACE=0", "BESIDE={beside}"},
      .supply = supply_rust,
      .tidy = tidy_rust,
      .libraries = {crate("rand"), crate("regex"), crate("itertools")},
      .absent_signs = {"named `moves_to_chessboard` found", "find function `moves_to_chessboard`"},
      .needs_main = true,
      // The message moved to a line of its own in Rust 1.73.
      .crashes = {{R"(panicked at '(.+)', )", "a panic: $1"},
                  {R"(panicked at .+:\n(.+))", "a panic: $1"},
                  {"has overflowed its stack",
                   "a stack overflow: too many calls, or a very large array."}},
      .probes =
          {{"file", "{code}\nmod judge_trace { include!(\"trace.rs\"); }"},
           {"body",
            R"({ let _judge = crate::judge_trace::enter("{name}"); crate::judge_trace::gave({code}) })"},
           {"statement", "crate::judge_trace::line({line}); {code}"},
           {"lone", "{ crate::judge_trace::line({line}); {code} }"},
           {"value", " crate::judge_trace::gave({code})"}},
      .compile_with_probes = {"-Copt-level=0", "-Cdebug-assertions=off"}};
}

}  // namespace chessboard::languages
