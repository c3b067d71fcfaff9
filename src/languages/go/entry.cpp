#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <string>
#include <string_view>

#include "format/prose.hpp"
#include "languages/language.hpp"
#include "languages/messages.hpp"
#include "languages/syntax.hpp"

namespace chessboard::languages {
namespace {

/// docs/judge.md lists them too.
constexpr auto packages = std::to_array<std::string_view>({"bufio",
                                                           "bytes",
                                                           "cmp",
                                                           "container/heap",
                                                           "container/list",
                                                           "container/ring",
                                                           "context",
                                                           "encoding/binary",
                                                           "errors",
                                                           "fmt",
                                                           "hash/crc32",
                                                           "hash/fnv",
                                                           "hash/maphash",
                                                           "index/suffixarray",
                                                           "io",
                                                           "iter",
                                                           "log",
                                                           "maps",
                                                           "math",
                                                           "math/big",
                                                           "math/bits",
                                                           "math/cmplx",
                                                           "math/rand",
                                                           "os",
                                                           "reflect",
                                                           "regexp",
                                                           "runtime",
                                                           "runtime/debug",
                                                           "slices",
                                                           "sort",
                                                           "strconv",
                                                           "strings",
                                                           "sync",
                                                           "sync/atomic",
                                                           "time",
                                                           "unicode",
                                                           "unicode/utf8",
                                                           "unsafe"});

/// `min` or `max`, which are built in only from Go 1.21.
constexpr std::string_view extreme = R"(
func {}[T ~int | ~int8 | ~int16 | ~int32 | ~int64 | ~uint | ~uint8 | ~uint16 | ~uint32 | ~uint64 |
	~uintptr | ~float32 | ~float64 | ~string](best T, others ...T) T {{
	for _, other := range others {{
		if other {} best || other != other {{
			best = other
		}}
	}}
	return best
}}
)";

void supply_go(const Language& language, Files& files, const std::string& messages) {
  std::string& code = files.at("solution.go");
  if (messages.empty()) {
    if (!has_word(words_in(code, language), "package"))
      code.insert(0, "package main; /*line :1:1*/");
    return;
  }
  const auto lacks = [&](std::string_view name) {
    return mentions(messages, {fmt::format(": undefined: {}\n", name)});
  };
  if (mentions(messages, {": main redeclared"})) {
    rewrite(code, language, "main", [](std::string_view) { return "_   "; });
  }
  std::string imports;
  const Nodes used = Syntax(code, language).all("qualifier");
  for (const std::string_view path : packages) {
    const std::string_view name = path.substr(path.find('/') + 1);
    const auto is_it = [&](const Node& qualifier) { return qualifier.text == name; };
    if (lacks(name) && std::any_of(used.begin(), used.end(), is_it)) {
      imports += fmt::format("; import \"{}\"", path);
    }
  }
  rewrite(code, language, "package", [&](std::string_view) { return "main" + imports; });
  if (lacks("min")) files.at("supplied.go") += fmt::format(extreme, "min", '<');
  if (lacks("max")) files.at("supplied.go") += fmt::format(extreme, "max", '>');
}

std::string tidy_go(std::string messages) {
  format::replace_all(messages, "# command-line-arguments\n", "");
  Words kept;
  for (const std::string& line : lines_of(messages)) {
    const bool is_ours = mentions(line, {"driver.go:", "supplied.go:"});
    const bool is_frame =
        line.starts_with('\t') && mentions(line, {".go:", ".s:"}) && !mentions(line, {": "});
    if (is_frame && !mentions(line, {"solution.go:"}) && !kept.empty()) {
      kept.pop_back();  // A frame is two lines: the function, then its place.
    } else if (!is_ours) {
      kept.push_back(line);
    } else if (line.starts_with("./")) {
      // An error in our call is about the learner's function, so its words are kept.
      kept.push_back("solution.go:" + line.substr(line.find(": ") + 1));
    }
  }
  return fmt::to_string(fmt::join(kept, ""));
}

Templates go_probes() {
  return {
      {"step", "judgeTrace.line({line}) && judgeTrace.values({variables})"},
      {"enter",
       R"(_ = judgeTrace.enter("{name}") && judgeTrace.values({arguments}); defer judgeTrace.leave())"},
      {"body", "{ {enter}; return judgeWatch(func() {type} {code})() }"},
      {"body.void", "{ {enter}; {code} }"},
      {"statement", "_ = {step}; {code}"},
      {"lone", "{ _ = {step}; {code} }"},
      {"condition", "({step} || true) && ({code})"},
      {"type", "{code}"},
      {"variable", R"("{code}", {code}, )"}};
}

}  // namespace

Language go_language() {
  // With -e, the compiler lists every missing name, and not only ten. A trace of a panic
  // needs no symbols, which take half of the linker's time.
  const Words program = {"go", "build",  "-gcflags=-e", "-ldflags=-s -w",
                         "-o", "driver", "supplied.go", "solution.go"};
  Words function = program;
  function.insert(function.end() - 1, "driver.go");
  // These take longest to compile, and hold most of the others.
  const Words warm_up = {"go", "build", "bufio", "fmt", "math/big", "math/rand", "runtime/debug"};
  return {
      .name = "Go",
      .extensions = {".go"},
      .package = "golang-go",
      .version = {"go", "version"},
      .print_folders = {"go", "env", "GOROOT"},
      .as_function = {function, {"./driver"}},
      .as_program = {program, {"./driver"}},
      .shared = {.make = warm_up, .copied = "cache"},
      .environment = {"CGO_ENABLED=0", "GOCACHE={here}/cache", "GOTOOLCHAIN=local", "GOPROXY=off"},
      .supply = supply_go,
      .tidy = tidy_go,
      .libraries = {{{"package cmp is not in", "package maps is not in",
                      "package slices is not in"},
                     "install golang-go 1.21 or later"},
                    {{"package github.com/emirpasic/gods"},
                     "the judge cannot add Go's modules, so leave out gods"}},
      .absent_signs = {"undefined: movesToChessboard"},
      .needs_main = true,
      .crashes = {{R"(panic: (?:runtime error: )?(.+))", "a panic: $1"},
                  {"fatal error: (.+)", "a fatal error: $1"}},
      .probes = go_probes(),
      .compile_with_probes = {"trace.go", "printer.go"}};
}

}  // namespace chessboard::languages
