# Where things are installed. Helpers and fonts are given relative to the program, which finds them from there, and
# helpers lie in the same place in the build tree.
include(GNUInstallDirs)

# Under .alt, which RFC 9476 sets aside for names that are not in the DNS: the project has no site.
set(GOODCARD_ID alt.goodcard.GoodCard)

if(WIN32)
    set(CMAKE_INSTALL_BINDIR .)
    set(GOODCARD_PROGRAM_FOLDER .)
    set(GOODCARD_HELPER_FOLDER .)
    set(GOODCARD_FONT_FOLDER fonts)
elseif(APPLE)
    set(GOODCARD_BUNDLE_FOLDER goodcard.app/Contents/MacOS)
    set(GOODCARD_PROGRAM_FOLDER ${GOODCARD_BUNDLE_FOLDER})
    set(GOODCARD_HELPER_FOLDER ../Helpers)
    set(GOODCARD_FONT_FOLDER ../Resources/fonts)
else()
    set(GOODCARD_PROGRAM_FOLDER ${CMAKE_INSTALL_BINDIR})
    file(RELATIVE_PATH GOODCARD_HELPER_FOLDER ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR}/goodcard)
    file(RELATIVE_PATH GOODCARD_FONT_FOLDER ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR}/goodcard/fonts)
endif()
