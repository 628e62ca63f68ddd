goodcard_library(goodcard_print WIDGETS
    SOURCES Printing.cpp
    LINKS goodcard_common )
