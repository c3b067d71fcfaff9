#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "judge/languages/language.hpp"

namespace chessboard::judge {

inline constexpr std::size_t max_code_bytes = std::size_t{1} << 20;

/// How a solution gets a board, and gives its answer.
enum class Form { function, program, code_jam };

struct Solution {
  std::string name;
  const Language* language;
  std::string code;
  Form form;
  bool form_was_asked = false;
  bool in_dialect = false;
  bool sandboxed = false;  ///< It is compiled and run as sandbox.hpp says.
};

/// The code of the file `name`, as it will be compiled. Unless a form is `asked` for, it is a
/// function if it names the function, and otherwise a program.
Solution solution_of(std::string name, const Language& language, std::string code,
                     std::optional<Form> asked);

/// A file in no language of ours, which is run as it is. Throws unless its run bit is set.
Solution executable(std::string name, std::optional<Form> asked);

}  // namespace chessboard::judge
