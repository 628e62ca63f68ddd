add_executable(one_button OneButton.cpp)
target_link_libraries(one_button PRIVATE goodcard_options Qt6::Widgets)

goodcard_executable(startup_bench SOURCES Launch.cpp PrivateDisplay.cpp StartupBench.cpp LINKS PkgConfig::xcb)
add_dependencies(startup_bench goodcard one_button records_fill)
