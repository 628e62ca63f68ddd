goodcard_library(goodcard_records WIDGETS
    SOURCES FameWords.cpp Records.cpp
    LINKS goodcard_common )
