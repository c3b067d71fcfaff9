#include "languages/language.hpp"

namespace chessboard::languages {

Language java_language() {
  const auto java = [](const Words& rest) {
    Words command = {"java", "-XX:-UsePerfData", "-XX:+UseSerialGC", "-Dfile.encoding=UTF-8"};
    command.insert(command.end(), rest.begin(), rest.end());
    return command;
  };
  const auto compile = [&](const char* method) {
    return java({"-XX:TieredStopAtLevel=1", "-cp", "{shared}", "Compile", method, "{beside}"});
  };
  // A heap of fixed size with a small young part keeps each collection short.
  const auto run = [&](const char* main_class) {
    return java({"-Xms384m", "-Xmx384m", "-Xmn32m", "-Xss8m", "-cp", "classes", main_class});
  };
  return {.name = "Java",
          .extensions = {".java"},
          .package = "default-jdk-headless",
          .version = {"javac", "-J-XX:-UsePerfData", "-version"},
          .print_folders = {"/bin/sh", "-c",
                            "java -XX:-UsePerfData -XshowSettings:properties -version 2>&1 | "
                            "sed -n 's/^ *java.home = //p'"},
          .as_function = {compile("movesToChessboard"), run("chessboard_judge.Driver")},
          .as_program = {compile("main"), run("@entry.txt")},
          .shared = {.make = {"javac", "-J-XX:-UsePerfData", "-encoding", "UTF-8", "Compile.java"}},
          .marks = {"for (chessboard_judge.Marks.atReturn({line});;) return",
                    "chessboard_judge.Marks.minusOne({line})"}};
}

}  // namespace chessboard::languages
