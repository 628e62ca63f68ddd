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

# goodcard_test(name [LAUNCHER script] [SOURCES helper...] [LINKS target...]): a program of every *Test.cpp in this
# folder. Each is a CTest entry, which fails unless the file registers a suite of its own name.
function(goodcard_test name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "LAUNCHER" "SOURCES;LINKS")
    file(GLOB suites CONFIGURE_DEPENDS *Test.cpp)
    goodcard_executable(${name} SOURCES ${suites} ${arg_SOURCES} LINKS ${arg_LINKS})
    foreach(file ${suites})
        cmake_path(GET file STEM suite)
        add_test(NAME ${name}.${suite} COMMAND ${arg_LAUNCHER} $<TARGET_FILE:${name}> ${suite})
        # CTest has the time limits. Qt Test's own can take a whole suite for one function.
        set_tests_properties(${name}.${suite} PROPERTIES ENVIRONMENT QTEST_FUNCTION_TIMEOUT=900000)
    endforeach()
endfunction()

include(fuzz/FuzzTarget.cmake)
file(GLOB areas CONFIGURE_DEPENDS */CMakeLists.txt)
if(NOT CMAKE_SYSTEM_NAME STREQUAL "Linux")
    list(FILTER areas INCLUDE REGEX "/core/CMakeLists.txt$") # The others drive Linux's tools.
endif()
foreach(area ${areas})
    cmake_path(GET area PARENT_PATH folder)
    add_subdirectory(${folder})
endforeach()

target_compile_definitions(goodcard_testing PRIVATE GOODCARD_TESTS_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}")
