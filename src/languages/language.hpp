// What the judge knows of a language. Each has a folder here; README.md says what it holds.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

struct TSLanguage;

namespace chessboard::languages {

using Words = std::vector<std::string>;
using Files = std::map<std::string, std::string>;                ///< Each file's text, by its name.
using Templates = std::map<std::string_view, std::string_view>;  ///< README.md describes them.

struct Language {
  /// They run in a temporary folder, with no shell. In a word or an environment setting, {file}
  /// stands for the learner's own file, {beside} for the folder that holds it, {here} for the
  /// temporary folder, and {shared} for the folder of `Shared`.
  struct Commands {
    Words compile{};
    Words run{};
  };

  /// Work that is the same for all solutions. It is done once, in a folder that they only read.
  struct Shared {
    Words make{};
    Files files{};  ///< That folder starts with the language's files, and these in their place.
    std::string copied{};  ///< A part that a compile writes to, so each gets a copy in {here}.
    Words version{};  ///< If the language's own is slow: another that changes with the toolchain.
  };

  /// Something that LeetCode has, and that this machine may lack.
  struct Library {
    Words signs;  ///< What the error may say if it is missing.
    std::string advice;
  };

  /// A crash that no driver can tell of.
  struct Crash {
    std::string pattern;  ///< A regular expression for what is then printed.
    std::string words;    ///< They follow "It stopped, with". $1 is the pattern's first group.
  };

  std::string_view name{};
  Words extensions{};
  std::string_view function = "movesToChessboard";
  std::string_view comment = "//";
  std::string_view package{};  ///< Debian's name for the toolchain.
  Words version{};             ///< Prints the toolchain's version.
  /// Prints, for the sandbox, each folder that the toolchain needs. A line may also be `program
  /// PATH` or `set NAME=value`. Without it, the folders are found from the program's place on PATH.
  Words print_folders{};
  Commands as_function{};
  Commands as_program{};
  Shared shared{};
  Words environment{};  ///< NAME=value, or NAME+=value to add to the user's list.
  /// More of them, for a run. Without `names_lines`, a crash may give addresses in place of lines,
  /// as (driver+0x40b294), which is much faster.
  Words (*run_environment)(bool names_lines) = nullptr;
  /// Changes `files` to supply what the compiler says is missing, and they are then compiled
  /// again. It is first called with no messages, for what is sure to be missing.
  void (*supply)(const Language& language, Files& files, const std::string& messages) = nullptr;
  /// Takes out of the messages of a compile or a run all that is not about the learner's code.
  std::string (*tidy)(std::string messages) = nullptr;
  std::vector<Library> libraries{};
  /// What the compiler says if the function is not there.
  Words absent_signs{};
  bool needs_main = false;       ///< A whole program does not compile without one.
  std::vector<Crash> crashes{};  ///< The first that fits is told.
  /// Code with signs of an older form of the language is judged again if it fails, with
  /// CHESSBOARD_DIALECT set. Its report then says this.
  std::string_view dialect_note{};
  Templates probes{};  ///< None where the driver can follow a call by itself.
  /// For code that does not work with those. Without these, it gets `probes` with no variables.
  Templates few_probes{};
  Words compile_with_probes{};  ///< More words for that command.
  bool traces_programs = true;
  /// Changes what must differ where the compiler and the solution are WebAssembly.
  void (*adapt_to_page)(Language& language) = nullptr;
  /// `all_languages` fills these in. The query is its folder's .scm files, and `files` the rest.
  const TSLanguage* grammar = nullptr;
  std::string query{};
  Files files{};

  [[nodiscard]] std::string solution_file() const { return "solution" + extensions.at(0); }
  /// An empty function. If even that fails, the toolchain is at fault.
  [[nodiscard]] const std::string& starter() const { return files.at("starter" + extensions[0]); }
};

const std::vector<Language>& all_languages();

/// In small letters, with its dot.
std::string extension_of(const std::string& file_name);

/// The language that the file's extension names, if any. A notebook is Python, and so is a.py.txt.
const Language* language_of(const std::string& file_name);

/// ".c .cpp .go ...": each language's usual extension.
std::string known_extensions();

}  // namespace chessboard::languages
