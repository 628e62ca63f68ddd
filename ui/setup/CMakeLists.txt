goodcard_library(goodcard_setup WIDGETS
    SOURCES
        BestCardOptions.cpp DayAndHour.cpp GoodBoyOptions.cpp KeptChoices.cpp LobbyModel.cpp Options.cpp
        ReadingsDialog.cpp RosterEditor.cpp SetupPage.cpp
    LINKS goodcard_common goodcard_goodboy)
