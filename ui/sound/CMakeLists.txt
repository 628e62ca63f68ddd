goodcard_library(goodcard_sound
    SOURCES Speaker.cpp Synthesiser.cpp
    LINKS goodcard_platform Qt6::Core)

set(platform ${PROJECT_SOURCE_DIR}/ui/platform)
add_executable(goodcard_audio Player.cpp Stream.cpp Synthesiser.cpp ${platform}/Exit.cpp)
target_link_libraries(goodcard_audio PRIVATE Qt6::Multimedia)
goodcard_helper(goodcard_audio FOR goodcard_platform)

# The module of another Qt on the machine would not load.
find_package(Qt6TextToSpeech ${Qt6_VERSION} EXACT QUIET)
if(WIN32)
    target_sources(goodcard_audio PRIVATE ${platform}/SpeechEngineWindows.cpp)
    # Windows' macros stay out of the other sources.
    set_target_properties(goodcard_audio PROPERTIES UNITY_BUILD OFF)
elseif(Qt6TextToSpeech_FOUND)
    target_sources(goodcard_audio PRIVATE ${platform}/SpeechEngineQt.cpp)
    target_link_libraries(goodcard_audio PRIVATE Qt6::TextToSpeech)
else()
    message(WARNING "Qt TextToSpeech was not found, so the narrator will have no voice.")
    target_sources(goodcard_audio PRIVATE ${platform}/SpeechEngineNone.cpp)
endif()
