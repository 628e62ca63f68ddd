find_package(Qt6 REQUIRED COMPONENTS DBus)

goodcard_test(desktop_tests LAUNCHER ${CMAKE_CURRENT_SOURCE_DIR}/with-desktop.sh LINKS Qt6::DBus PkgConfig::xcb)
add_dependencies(desktop_tests goodcard)
