goodcard_library(goodcard_setup WIDGETS
    SOURCES Rematch.cpp
    LINKS goodcard_common )
