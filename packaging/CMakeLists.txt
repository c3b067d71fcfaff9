# What `cmake --install` and CPack lay down. Nothing in it holds the prefix, so the tree can move.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)
set(here ${CMAKE_CURRENT_BINARY_DIR})

install(TARGETS chessboard chessboard_headers EXPORT chessboard INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/include/ TYPE INCLUDE)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE TYPE DOC RENAME copyright)
install(FILES ${PROJECT_SOURCE_DIR}/CHANGELOG.md TYPE DOC)

# The library depends on nothing, so its exported targets are the whole CMake package.
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/chessboard)
install(EXPORT chessboard NAMESPACE chessboard:: FILE chessboardConfig.cmake DESTINATION ${package_folder})
write_basic_package_version_file(chessboardConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${here}/chessboardConfigVersion.cmake DESTINATION ${package_folder})

file(RELATIVE_PATH to_headers ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(chessboard.pc.in chessboard.pc @ONLY)
install(FILES ${here}/chessboard.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

if(NOT TARGET chessboard_cli)
  return()
endif()

install(TARGETS chessboard_cli)
install(CODE "
  set(command ${CMAKE_CROSSCOMPILING_EMULATOR} [[$<TARGET_FILE:chessboard_cli>]])
  set(template [[${CMAKE_CURRENT_SOURCE_DIR}/chessboard.1.in]])
  set(page [[${here}/chessboard.1]])
  set(version ${PROJECT_VERSION})
  include([[${CMAKE_CURRENT_SOURCE_DIR}/ManPage.cmake]])")
install(FILES ${here}/chessboard.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES chessboard.bash RENAME chessboard
  DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
set(web ${PROJECT_SOURCE_DIR}/build/web)
install(FILES ${web}/chessboard.html ${web}/chessboard-python.js ${web}/chessboard-cpp.js OPTIONAL
  DESTINATION ${CMAKE_INSTALL_DATADIR}/chessboard)
install(FILES ${web}/playground-notices.txt OPTIONAL TYPE DOC)

if(NOT PROJECT_IS_TOP_LEVEL)
  return()
endif()

set(CPACK_PACKAGE_CONTACT "The chessboard developers <chessboard@users.noreply.invalid>"
  CACHE STRING "The maintainer that the .deb names")
set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "fewest row and column swaps that make a chessboard")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
"Solves the Transform to Chessboard problem with the swaps or a proof that
there are none, from text or from a picture. It explains the method, judges
a learner's solution, grades a whole class, and writes a problem package.
It includes the C++20 library and its headers.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "bubblewrap (>= 0.7.0)") # For its --size.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS python3)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "g++, gcc, default-jdk-headless, nodejs, node-lodash, node-typescript, python3-numpy, python3-sortedcontainers, golang-go, rustc")
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
  OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_SOURCE_DIR}/DebianPolicy.cmake)
include(CPack)
