goodcard_library(goodcard_records WIDGETS
    SOURCES Records.cpp
    LINKS goodcard_common )
