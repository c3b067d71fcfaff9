#include "format/prose.hpp"
#include "languages/language.hpp"

namespace chessboard::languages {

// NOLINTNEXTLINE(readability-redundant-declaration): only where the folders are one unit.
Language javascript_language();

/// Once compiled, it is JavaScript. CMake adds that folder's scripts and query to this one's.
Language typescript_language() {
  Language language = javascript_language();
  language.name = "TypeScript";
  language.extensions = {".ts"};
  language.package = "node-typescript";
  language.version = {"tsc", "--version"};
  // Its program is tsc, which is found on PATH.
  format::replace_all(language.print_folders.back(), R"(console.log("program", process.execPath);)",
                      "");
  // A tsc that is in no bin/ is a shim, and leads to the one that is installed with node.
  language.print_folders.back().insert(0, R"(
const places = process.env.PATH.split(":").map((folder) => path.join(folder, "tsc"));
const tsc = fs.realpathSync(places.find(fs.existsSync));
console.log(tsc.match(/^(.*)\/bin\/tsc$/)?.[1] ?? "");
console.log(tsc.match(/^.*?\/node_modules(?=\/)/)?.[0] ?? "");)");
  for (Language::Commands* commands : {&language.as_function, &language.as_program}) {
    commands->compile[1] = "compile.cjs";
    commands->run.insert(commands->run.begin() + 1,
                         {"--enable-source-maps", "--require", "./modules.cjs"});
  }
  return language;
}

}  // namespace chessboard::languages
