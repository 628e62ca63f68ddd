goodcard_library(goodcard_bestcard WIDGETS
    SOURCES BestCard.cpp
    LINKS goodcard_common goodcard_privacy)
