# CPack runs this on the staged tree. Debian wants a changelog, and it and the man page compressed.
set(share ${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX}/share)
string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE ${share}/doc/chessboard/changelog
"chessboard (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium

  * Release ${CPACK_PACKAGE_VERSION}. CHANGELOG.md has each change, and the step to upgrade.

 -- ${CPACK_PACKAGE_CONTACT}  ${now}
")
execute_process(COMMAND gzip -9n ${share}/doc/chessboard/changelog ${share}/man/man1/chessboard.1
  COMMAND_ERROR_IS_FATAL ANY)

# The command holds the code of the libraries that are only headers.
execute_process(COMMAND ${CMAKE_CURRENT_LIST_DIR}/../scripts/notices command
  OUTPUT_FILE ${share}/doc/chessboard/command-notices.txt COMMAND_ERROR_IS_FATAL ANY)
