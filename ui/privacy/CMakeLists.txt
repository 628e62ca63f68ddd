goodcard_library(goodcard_privacy WIDGETS
    SOURCES PrivacyGuard.cpp ResetDialog.cpp SeatLocks.cpp
    LINKS goodcard_common Qt6::Network)
