goodcard_library(goodcard_narrator WIDGETS
    SOURCES BestCardScript.cpp GoodBoyScript.cpp Narrator.cpp Script.cpp
    LINKS goodcard_common goodcard_sound)
