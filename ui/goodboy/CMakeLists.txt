goodcard_library(goodcard_goodboy WIDGETS
    SOURCES GoodBoy.cpp
    LINKS goodcard_common goodcard_privacy goodcard_platform)
