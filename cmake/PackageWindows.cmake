# The program's icon, version and manifest, and its twin for terminals. scripts/windows/build-app packs them.
enable_language(RC)
find_program(RSVG_CONVERT rsvg-convert REQUIRED)
find_program(ICOTOOL icotool REQUIRED)

set(drawing ${PROJECT_SOURCE_DIR}/resources/drawings/goodcard.svg)
foreach(size 16 20 24 32 40 48 64 256)
    add_custom_command(OUTPUT icon-${size}.png DEPENDS ${drawing}
        COMMAND ${RSVG_CONVERT} --width ${size} --height ${size} --output icon-${size}.png ${drawing})
    list(APPEND icon_sizes icon-${size}.png)
endforeach()
add_custom_command(OUTPUT goodcard.ico DEPENDS ${icon_sizes} COMMAND ${ICOTOOL} --create -o goodcard.ico ${icon_sizes})
configure_file(resources/windows/goodcard.rc.in goodcard.rc @ONLY)
set_source_files_properties(${PROJECT_BINARY_DIR}/goodcard.rc PROPERTIES
    OBJECT_DEPENDS "${PROJECT_BINARY_DIR}/goodcard.ico;${PROJECT_SOURCE_DIR}/resources/windows/goodcard.manifest")
add_library(goodcard_resources OBJECT ${PROJECT_BINARY_DIR}/goodcard.rc)
set_target_properties(goodcard_resources PROPERTIES AUTOMOC OFF)

# A Windows program either always has a console or is never waited for by a shell. So it is linked twice:
# goodcard.exe for a double click, and goodcard.com, which a shell prefers when it is told `goodcard`.
target_link_libraries(goodcard PRIVATE goodcard_resources)
target_link_options(goodcard PRIVATE -mwindows)
add_executable(goodcard_console $<TARGET_OBJECTS:goodcard>)
target_link_libraries(goodcard_console PRIVATE goodcard_companion goodcard_resources)
set_target_properties(goodcard_console PROPERTIES OUTPUT_NAME goodcard SUFFIX .com AUTOMOC OFF ARCHIVE_OUTPUT_NAME goodcard_console)
install(TARGETS goodcard_console)
