#include "judge/languages/language.hpp"

namespace chessboard::judge {

Language java_language() {
  return {.name = "Java",
          .extensions = {".java"},
          .package = "default-jdk-headless",
          .version = {"javac", "-J-XX:-UsePerfData", "-version"},
          .as_function = {{"javac", "-J-XX:-UsePerfData", "-encoding", "UTF-8", "-cp", ".", "-d",
                           ".", "Driver.java", "solution.java"},
                          {"java", "-XX:-UsePerfData", "-XX:+UseSerialGC", "-Xmx384m", "-Xss8m",
                           "-Dfile.encoding=UTF-8", "-cp", ".", "judge.Driver"}}};
}

}  // namespace chessboard::judge
