goodcard_library(goodcard_projector WIDGETS
    SOURCES Projector.cpp
    LINKS goodcard_common goodcard_platform)
