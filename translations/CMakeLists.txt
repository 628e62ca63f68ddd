# Each goodcard_<code>.ts here becomes :/translations/goodcard_<code>.qm, and with that a language of the app.
find_package(Qt6 REQUIRED COMPONENTS LinguistTools)
file(GLOB catalogues CONFIGURE_DEPENDS goodcard_*.ts)
qt_add_translation(compiled ${catalogues} OPTIONS -silent -nounfinished)

add_library(goodcard_translations STATIC)
target_link_libraries(goodcard_translations PRIVATE Qt6::Core)
# Uncompressed, a catalogue is read in place, and only the pages in use take memory.
qt_add_resources(goodcard_translations translations
    PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled} OPTIONS --no-compress)
