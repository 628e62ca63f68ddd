# What a Linux desktop needs beside the program, and the Debian package of both.
configure_file(resources/linux/goodcard.6.in goodcard.6 @ONLY)
file(ARCHIVE_CREATE OUTPUT ${PROJECT_BINARY_DIR}/goodcard.6.gz PATHS ${PROJECT_BINARY_DIR}/goodcard.6
    FORMAT raw COMPRESSION GZip)

install(FILES resources/linux/${GOODCARD_ID}.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES resources/linux/${GOODCARD_ID}.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES resources/linux/${GOODCARD_ID}.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
install(FILES resources/drawings/goodcard.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps
    RENAME ${GOODCARD_ID}.svg)
install(FILES ${PROJECT_BINARY_DIR}/goodcard.6.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR} RENAME copyright)

set(CPACK_GENERATOR DEB)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The Good Card authors")
set(CPACK_PACKAGE_DESCRIPTION "Good Card keeps score for two party games, shows the match on a projector,
lets players join from their phones and prints score sheets.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time, which dpkg-shlibdeps cannot see.
string(JOIN ", " CPACK_DEBIAN_PACKAGE_DEPENDS
    libqt6sql6-sqlite qt6-qpa-plugins qt6-translations-l10n qt6-wayland
    fonts-noto-cjk fonts-noto-color-emoji fonts-noto-core fonts-quicksand fonts-comic-neue fonts-dejavu-core
    hicolor-icon-theme shared-mime-info "qt6-svg-plugins | libqt6svg6 (<< 6.5)")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-speech-speechd-plugin, speech-dispatcher, speech-dispatcher-espeak-ng")
include(CPack)
