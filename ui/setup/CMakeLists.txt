goodcard_library(goodcard_setup WIDGETS
    SOURCES
        BestCardOptions.cpp DayAndHour.cpp GoodBoyOptions.cpp KeptChoices.cpp LobbyModel.cpp NameField.cpp
        Options.cpp RosterEditor.cpp SeatDelegate.cpp SetupPage.cpp
    LINKS goodcard_common goodcard_goodboy goodcard_privacy)
