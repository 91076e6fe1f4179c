# The zip and the tarball: one folder with the program, its files, and the licences of all that is built into it.
install(TARGETS toepoke DESTINATION .)
install(DIRECTORY data sprites sounds docs DESTINATION . PATTERN source EXCLUDE)
install(FILES README.md CHANGELOG.md LICENSE DESTINATION .)

install(DIRECTORY ${TOEPOKE_LIBRARIES}/licences DESTINATION .)
foreach(package fonts-dejavu-core ${toepoke_runtime_notices})
  install(FILES /usr/share/doc/${package}/copyright DESTINATION licences/${package})
endforeach()
# g++'s own libraries are under this one, with the exception that gcc's notice gives.
install(FILES /usr/share/common-licenses/GPL-3 /usr/share/doc/gcc-12-base/copyright DESTINATION licences/gcc)

if(WIN32)
  install(PROGRAMS ${PROJECT_BINARY_DIR}/toepoke.com DESTINATION .)
  set(CPACK_GENERATOR ZIP)
else()
  # conda-forge's compiler has the program look for libraries in the compiler's own folder.
  install(CODE [[execute_process(COMMAND patchelf --remove-rpath ${CMAKE_INSTALL_PREFIX}/toepoke COMMAND_ERROR_IS_FATAL ANY)]])
  set(CPACK_GENERATOR TGZ)
endif()
set(CPACK_PACKAGE_FILE_NAME toepoke-${PROJECT_VERSION}-${toepoke_system})
set(CPACK_STRIP_FILES ON)
include(CPack)
