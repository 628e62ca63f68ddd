# The window on what a system without its own ui/platform gets. The linker then has no use for Linux's version.
set(platform ${PROJECT_SOURCE_DIR}/ui/platform)
goodcard_test(fallback_tests SOURCES ${platform}/DesktopOther.cpp ${platform}/TrayNotifications.cpp)
