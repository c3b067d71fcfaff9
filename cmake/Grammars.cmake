# add_grammars(LANGUAGE...) makes chessboard_grammars: tree-sitter, and its parser for each language.
enable_language(C)

function(add_grammars)
  set(packages ${PROJECT_SOURCE_DIR}/grammars/node_modules)
  set(runtime ${packages}/tree-sitter/vendor/tree-sitter/lib)
  if(NOT EXISTS ${runtime})
    message(FATAL_ERROR "The command needs tree-sitter's parsers. To fetch them, run:\n"
      "  npm ci --prefix ${PROJECT_SOURCE_DIR}/grammars\n"
      "The library alone needs none: add -DCHESSBOARD_COMMAND=OFF.")
  endif()
  add_library(chessboard_grammars STATIC ${runtime}/src/lib.c)
  target_include_directories(chessboard_grammars SYSTEM PUBLIC ${runtime}/include)
  set_source_files_properties(${runtime}/src/lib.c PROPERTIES INCLUDE_DIRECTORIES ${runtime}/src)
  foreach(language IN LISTS ARGN)
    set(folder ${packages}/tree-sitter-${language})
    if(language STREQUAL typescript) # Its package has a second grammar, for TSX.
      string(APPEND folder /typescript)
    endif()
    file(GLOB sources ${folder}/src/*.c)
    target_sources(chessboard_grammars PRIVATE ${sources})
    set_source_files_properties(${sources} PROPERTIES INCLUDE_DIRECTORIES ${folder}/src)
  endforeach()
  target_compile_options(chessboard_grammars PRIVATE $<$<CONFIG:Release>:-O2>)
  set_target_properties(chessboard_grammars PROPERTIES UNITY_BUILD OFF EXPORT_COMPILE_COMMANDS OFF)
endfunction()
