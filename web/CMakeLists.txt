add_executable(engine engine.cpp judging.cpp)
target_link_libraries(engine PRIVATE chessboard_explain chessboard_languages chessboard_text)
target_link_options(engine PRIVATE
  --bind -sMODULARIZE -sENVIRONMENT=web -sFILESYSTEM=0 -sALLOW_MEMORY_GROWTH
  -sDYNAMIC_EXECUTION=0)
set_target_properties(engine PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

set(cpp_sources cpp/wasm.flags cpp/judge_standard.h cpp/judge_driver.h cpp/driver.cpp
  c/judge_events.h c/judge_events.c)
list(TRANSFORM cpp_sources PREPEND ../src/languages/)
list(APPEND cpp_sources sanitizer.cpp)
foreach(language IN ITEMS python cpp)
  set(packed ${PROJECT_BINARY_DIR}/chessboard-${language}.js)
  add_custom_command(OUTPUT ${packed}
    COMMAND node ${CMAKE_CURRENT_SOURCE_DIR}/pack.js ${language} ${packed}
    DEPENDS pack.js package-lock.json ${${language}_sources}
      ../LICENSE ../scripts/notices ../packaging/notices/${language}.txt)
  add_custom_target(${language} ALL DEPENDS ${packed})
endforeach()
