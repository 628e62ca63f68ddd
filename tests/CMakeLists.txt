find_package(Qt6 REQUIRED COMPONENTS Test)

goodcard_library(goodcard_testing WIDGETS
    SOURCES support/FakeClock.h support/Main.cpp support/Rig.cpp support/Tool.cpp
    LINKS goodcard_companion Qt6::Test)
# An object of its own, which the linker leaves out of a tool that has its own main().
set_source_files_properties(support/Main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# goodcard_executable(name SOURCES file... LINKS target...): for tests, benchmarks and their tools.
function(goodcard_executable name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LINKS")
    add_executable(${name} ${arg_SOURCES})
    target_link_libraries(${name} PRIVATE goodcard_testing ${arg_LINKS})
    goodcard_configure(${name} TRUE)
endfunction()

function(goodcard_test name)
    goodcard_executable(${name} ${ARGN})
    add_test(NAME ${name} COMMAND ${name})
endfunction()

add_subdirectory(fuzz)
add_subdirectory(core)
add_subdirectory(cli)
add_subdirectory(startup)
add_subdirectory(window)
add_subdirectory(goodboy)
add_subdirectory(projector)
add_subdirectory(print)
add_subdirectory(records)
add_subdirectory(phones)

target_compile_definitions(goodcard_testing PRIVATE GOODCARD_TESTS_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}")
