goodcard_library(goodcard_sound
    SOURCES Speaker.cpp Synthesiser.cpp
    LINKS goodcard_platform Qt6::Core)

add_executable(goodcard_audio Player.cpp Synthesiser.cpp)
target_link_libraries(goodcard_audio PRIVATE Qt6::Multimedia)
goodcard_helper(goodcard_audio FOR goodcard_sound)
