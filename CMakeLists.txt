cmake_minimum_required(VERSION 3.22)
project(goodcard VERSION 1.2.0 LANGUAGES CXX
    DESCRIPTION "Scorekeeper, projector show and score sheets for Good Boy! and best card!")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_AUTOMOC ON)
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF) # Otherwise each library waits for those that it links.
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

option(GOODCARD_TESTS "Build the tests and benchmarks" OFF)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets Sql Svg Network PrintSupport Multimedia WebSockets)
find_package(tl-expected REQUIRED)
include(cmake/QrCodeGen.cmake)
include(cmake/Layout.cmake)
include(cmake/Targets.cmake)

add_subdirectory(core)
add_subdirectory(resources)
add_subdirectory(translations)
add_subdirectory(ui)
add_subdirectory(app)
include(cmake/Package${CMAKE_SYSTEM_NAME}.cmake OPTIONAL)

if(GOODCARD_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
