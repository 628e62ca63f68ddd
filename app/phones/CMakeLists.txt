goodcard_library(goodcard_phones WIDGETS
    SOURCES Phones.cpp
    LINKS goodcard_common goodcard_privacy)
