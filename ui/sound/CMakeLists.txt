# Each sound is played by a small program, which keeps Qt Multimedia's dozen libraries out of Good Card's start.
# It lies in the same place relative to Good Card in the build tree and once installed: on Windows, beside the libraries.
if(WIN32)
    set(player_folder .)
else()
    file(RELATIVE_PATH player_folder ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR}/goodcard)
endif()

goodcard_library(goodcard_sound
    SOURCES Speaker.cpp Synthesiser.cpp
    LINKS Qt6::Core)
target_compile_definitions(goodcard_sound PRIVATE GOODCARD_PLAYER_FOLDER="${player_folder}")

add_executable(goodcard_audio Player.cpp Synthesiser.cpp)
target_link_libraries(goodcard_audio PRIVATE goodcard_options Qt6::Multimedia)
set_target_properties(goodcard_audio PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/${player_folder})
cmake_path(SET player_destination NORMALIZE ${CMAKE_INSTALL_BINDIR}/${player_folder})
install(TARGETS goodcard_audio RUNTIME DESTINATION ${player_destination})
add_dependencies(goodcard_sound goodcard_audio)
