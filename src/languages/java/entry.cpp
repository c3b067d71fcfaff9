#include "languages/language.hpp"

namespace chessboard::languages {
namespace {

Templates java_probes() {
  // With `|| true`, the compiler still knows which variables a condition has set.
  return {
      {"step",
       "(chessboard_judge.Trace.line({line}) && chessboard_judge.Trace.values({variables}0) || "
       "true)"},
      {"enter",
       R"(if (chessboard_judge.Trace.enter("{name}")) chessboard_judge.Trace.values({arguments}0);)"},
      {"body",
       "{ {enter} try {code} catch (Throwable judgeError) { "
       "chessboard_judge.Trace.raise(judgeError); "
       "throw judgeError; } finally { chessboard_judge.Trace.leave(); } }"},
      {"body.short", "chessboard_judge.Trace.call(() -> { {enter} if {step} {} }, () -> {code})"},
      {"statement", "if {step} {} {code}"},
      {"lone", "{ if {step} {} {code} }"},
      {"condition", "{step} && ({code})"},
      {"value", " chessboard_judge.Trace.gave({type}({code}))"},
      {"try",
       "{ try {code} catch (Throwable judgeError) { chessboard_judge.Trace.raise(judgeError); "
       "throw judgeError; } }"},
      {"catch", "{ chessboard_judge.Trace.caught(); {code} }"},
      {"type", "({code})"},
      {"variable", R"("{code}", {code}, )"}};
}

}  // namespace

Language java_language() {
  const auto java = [](const Words& rest) {
    Words command = {"java", "-XX:-UsePerfData", "-XX:+UseSerialGC", "-Dfile.encoding=UTF-8"};
    command.insert(command.end(), rest.begin(), rest.end());
    return command;
  };
  const auto compile = [&](const char* method) {
    return java({"-XX:TieredStopAtLevel=1", "-XX:SharedArchiveFile={shared}/compiler.jsa",
                 "-Xlog:disable", "-cp", "{shared}", "Compile", method, "{beside}"});
  };
  // A heap of fixed size with a small young part keeps each collection short.
  const auto run = [&](Words rest) {
    rest.insert(rest.begin(), {"-Xms384m", "-Xmx384m", "-Xmn32m", "-Xss8m", "-cp", "classes:ours"});
    return java(rest);
  };
  // An archive of the compiler's classes saves a third of its time, where Java can make one.
  const char* const make = R"(
compile() { javac -J-XX:-UsePerfData -J-XX:+UseSerialGC -XDstringConcat=inline -encoding UTF-8 "$@"; }
ours="-d ours Driver.java Pair.java Printer.java Trace.java"
compile Compile.java && { compile -J-XX:ArchiveClassesAtExit=compiler.jsa $ours || compile $ours; })";
  return {.name = "Java",
          .extensions = {".java"},
          .package = "default-jdk-headless",
          .version = {"javac", "-J-XX:-UsePerfData", "-version"},
          .print_folders = {"/bin/sh", "-c",
                            "java -XX:-UsePerfData -XshowSettings:properties -version 2>&1 | "
                            "sed -n 's/^ *java.home = //p'"},
          .as_function = {compile("movesToChessboard"), run({"chessboard_judge.Driver"})},
          .as_program = {compile("main"), run({"-DONLINE_JUDGE=true", "@entry.txt"})},
          .shared = {.make = {"/bin/sh", "-c", make},
                     .copied = "ours",
                     .version = {"java", "-fullversion"}},
          .probes = java_probes()};
}

}  // namespace chessboard::languages
