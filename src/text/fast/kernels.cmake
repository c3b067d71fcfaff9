target_sources(chessboard_text PRIVATE fast/pack_portable.cpp)

# The playground has no vector instructions to choose from.
if(NOT EMSCRIPTEN)
  find_package(hwy 1.0 REQUIRED)
  target_sources(chessboard_text PRIVATE fast/pack_vector.cpp)
  # It includes itself, once for each instruction set.
  set_source_files_properties(fast/pack_vector.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  # Headers only: merely loading Highway 1.0's shared library takes 5 ms.
  target_include_directories(chessboard_text SYSTEM PRIVATE
    $<TARGET_PROPERTY:hwy::hwy,INTERFACE_INCLUDE_DIRECTORIES>)
  target_compile_definitions(chessboard_text PRIVATE
    $<$<NOT:$<BOOL:${CHESSBOARD_AVX512}>>:HWY_DISABLED_TARGETS=HWY_AVX3>)
endif()
