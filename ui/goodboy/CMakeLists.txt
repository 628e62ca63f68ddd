goodcard_library(goodcard_goodboy WIDGETS
    SOURCES
        CardSheet.cpp CheckInBoard.cpp Controls.cpp EventList.cpp GoodBoyPage.cpp HostForms.cpp LatestStep.cpp
        LineForms.cpp NameTag.cpp NotesPage.cpp OpenBoard.cpp Panels.cpp PinPad.cpp ReminderMessages.cpp
        ResultScreen.cpp SecretBoard.cpp TellingBoard.cpp TimeField.cpp
    LINKS goodcard_common goodcard_privacy goodcard_platform)
