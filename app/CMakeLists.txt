goodcard_library(goodcard_companion WIDGETS
    SOURCES Companion.cpp
    LINKS
        goodcard_narrator goodcard_party goodcard_phones goodcard_practice goodcard_print goodcard_projector
        goodcard_records goodcard_window)

add_executable(goodcard
    main.cpp
    cli/Backups.cpp cli/CommandLine.cpp cli/Export.cpp cli/Import.cpp cli/Invocation.cpp cli/List.cpp cli/New.cpp
    cli/OneWindow.cpp
    cli/OpenWindow.cpp cli/Picture.cpp cli/Print.cpp cli/Recap.cpp cli/Score.cpp cli/Stats.cpp)
target_link_libraries(goodcard PRIVATE goodcard_companion)
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    # At each start the loader looks for every symbol in the libraries' order, and these have the most.
    target_link_options(goodcard PRIVATE
        "LINKER:--push-state,--no-as-needed,$<TARGET_FILE:Qt6::Core>,$<TARGET_FILE:Qt6::Gui>,--pop-state")
endif()
target_compile_definitions(goodcard PRIVATE GOODCARD_VERSION="${PROJECT_VERSION}")
goodcard_configure(goodcard TRUE)
install(TARGETS goodcard)
