# Qt Multimedia brings a dozen more libraries, so it is kept out of the start in a module that the first sound loads.
# The module lies in the same place relative to the program in the build tree and once installed.
file(RELATIVE_PATH module_folder ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR}/goodcard)
add_library(goodcard_audio MODULE AudioModule.cpp)
target_link_libraries(goodcard_audio PRIVATE goodcard_options Qt6::Multimedia)
set_target_properties(goodcard_audio PROPERTIES
    LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/${module_folder})
install(TARGETS goodcard_audio LIBRARY DESTINATION ${CMAKE_INSTALL_LIBDIR}/goodcard)

goodcard_library(goodcard_sound
    SOURCES Speaker.cpp Synthesiser.cpp
    LINKS Qt6::Core)
target_compile_definitions(goodcard_sound PRIVATE GOODCARD_MODULE_FOLDER="${module_folder}")
add_dependencies(goodcard_sound goodcard_audio)
