find_package(Qt6 REQUIRED COMPONENTS DBus)
goodcard_library(goodcard_platform SOURCES DesktopLinux.cpp LINKS Qt6::Gui)
target_link_libraries(goodcard_platform PRIVATE Qt6::DBus)
