# The options that every target of the project shares.
add_library(goodcard_options INTERFACE)
target_include_directories(goodcard_options INTERFACE ${PROJECT_SOURCE_DIR})
target_compile_definitions(goodcard_options INTERFACE QT_NO_FOREACH QT_DISABLE_DEPRECATED_BEFORE=0x060400)
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    # Designated initialisers leave out the fields whose defaults are right.
    target_compile_options(goodcard_options INTERFACE -Wall -Wextra -Wpedantic -Wno-missing-field-initializers)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 13)
    # It guesses from a signature, and takes the static that Theme::of returns for its argument.
    target_compile_options(goodcard_options INTERFACE -Wno-dangling-reference)
endif()
if(MINGW)
    # A whole target in one object has more sections than the usual format can count.
    target_compile_options(goodcard_options INTERFACE -Wa,-mbig-obj)
endif()

# One precompiled header for everything that draws. Its users must agree with it on every Qt module's macros.
add_library(goodcard_widgets INTERFACE)
target_link_libraries(goodcard_widgets INTERFACE goodcard_options Qt6::Widgets Qt6::Sql tl::expected)
# Programs must agree with it too, and CMake would give them -fPIE.
target_compile_options(goodcard_widgets INTERFACE ${CMAKE_CXX_COMPILE_OPTIONS_PIC})
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/precompiled.cpp CONTENT "")
add_library(goodcard_precompiled OBJECT ${PROJECT_BINARY_DIR}/precompiled.cpp)
target_link_libraries(goodcard_precompiled PRIVATE goodcard_widgets)
target_precompile_headers(goodcard_precompiled PRIVATE
    <algorithm> <functional> <memory> <optional> <span> <variant> <tl/expected.hpp>
    <QAction> <QApplication> <QBoxLayout> <QDateTime> <QDialog> <QJsonArray> <QJsonObject> <QKeyEvent> <QLabel>
    <QLineEdit> <QMainWindow> <QPainter> <QPainterPath> <QPushButton> <QSettings> <QSqlQuery> <QTableView> <QTimer>)
set_target_properties(goodcard_precompiled PROPERTIES AUTOMOC OFF)

function(goodcard_configure target widgets)
    target_link_libraries(${target} PRIVATE goodcard_options)
    # One batch a target: the Qt headers cost more than the sources, and a clash of file-local names shows at once.
    set_target_properties(${target} PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
    if(widgets)
        target_link_libraries(${target} PRIVATE goodcard_widgets)
        target_precompile_headers(${target} REUSE_FROM goodcard_precompiled)
    endif()
endfunction()

# goodcard_library(name [WIDGETS] SOURCES file... LINKS target...)
function(goodcard_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "WIDGETS" "" "SOURCES;LINKS")
    add_library(${name} STATIC ${arg_SOURCES})
    target_link_libraries(${name} PUBLIC ${arg_LINKS})
    goodcard_configure(${name} ${arg_WIDGETS})
endfunction()

# goodcard_helper(target FOR user): a program that `user` finds through desktop::helperPath when it first
# needs it, so that the libraries that it links do not slow the start.
function(goodcard_helper target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "FOR" "")
    cmake_path(SET built NORMALIZE ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/${GOODCARD_BUNDLE_FOLDER}/${GOODCARD_HELPER_FOLDER})
    cmake_path(SET installed NORMALIZE ${GOODCARD_PROGRAM_FOLDER}/${GOODCARD_HELPER_FOLDER})
    set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${built})
    target_link_libraries(${target} PRIVATE goodcard_options)
    install(TARGETS ${target} DESTINATION ${installed})
    add_dependencies(${arg_FOR} ${target})
endfunction()
