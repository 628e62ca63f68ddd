goodcard_library(goodcard_privacy WIDGETS
    SOURCES PinField.cpp PrivacyGuard.cpp ResetDialog.cpp RoomQuestion.cpp
    LINKS goodcard_common)
