# `cmake --install`, and the Debian package that `cpack` makes of it.
include(GNUInstallDirs)

install(TARGETS toepoke)
# The program looks for share/toepoke in each folder above itself, so the whole tree can be moved.
install(DIRECTORY data sprites sounds DESTINATION share/toepoke PATTERN source EXCLUDE)

install(FILES packaging/toepoke.desktop DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/applications)
install(FILES sprites/icon.png DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/icons/hicolor/256x256/apps RENAME toepoke.png)
install(FILES packaging/toepoke.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
install(FILES README.md DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR} RENAME copyright)
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DOCDIR})
# The overlay's font is built in.
install(FILES /usr/share/doc/fonts-dejavu-core/copyright DESTINATION ${CMAKE_INSTALL_DOCDIR} RENAME copyright-dejavu
        OPTIONAL)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The Toepoke developers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "retro top-down arcade soccer for one to eight people")
set(CPACK_PACKAGE_DESCRIPTION
    "Three, seven or eleven a side, on any mix of gamepads and keys. It has cups,
leagues, replays, teams that you can edit, and a CPU that shows its reasons.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
# The libraries that it links are found by dpkg-shlibdeps. Drivers are loaded as it runs, so it cannot see those.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS hicolor-icon-theme)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libgl1-mesa-dri, libdbus-1-3")
include(CPack)
