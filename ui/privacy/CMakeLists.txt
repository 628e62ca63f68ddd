goodcard_library(goodcard_privacy WIDGETS
    SOURCES PrivacyGuard.cpp ResetDialog.cpp
    LINKS goodcard_common)
