goodcard_library(goodcard_platform
    SOURCES
        Aside.cpp AudioHelper.cpp Displays.cpp Installation.cpp ScreenReader.cpp ScreenReaderRunning.cpp Speech.cpp
        SystemKeys.cpp Termination.cpp
    LINKS Qt6::Widgets)
target_compile_definitions(goodcard_platform PRIVATE GOODCARD_ID="${GOODCARD_ID}"
    GOODCARD_FONT_FOLDER="${GOODCARD_FONT_FOLDER}" GOODCARD_HELPER_FOLDER="${GOODCARD_HELPER_FOLDER}")

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    find_package(Qt6 REQUIRED COMPONENTS DBus)
    find_package(PkgConfig REQUIRED)
    pkg_check_modules(xcb REQUIRED IMPORTED_TARGET GLOBAL xcb xcb-screensaver)
    find_package(Fontconfig REQUIRED)
    target_sources(goodcard_platform PRIVATE DesktopLinux.cpp PowerSupplies.cpp)
    target_link_libraries(goodcard_platform PRIVATE Fontconfig::Fontconfig Qt6::DBus PkgConfig::xcb)
elseif(WIN32)
    target_sources(goodcard_platform PRIVATE DesktopWindows.cpp TrayNotifications.cpp)
else()
    target_sources(goodcard_platform PRIVATE DesktopOther.cpp TrayNotifications.cpp)
endif()
# Objects of their own: Windows' macros stay in them, and tests/fallback can put its own in the place of Linux's.
set_source_files_properties(DesktopLinux.cpp DesktopWindows.cpp Displays.cpp ScreenReaderRunning.cpp
    PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
