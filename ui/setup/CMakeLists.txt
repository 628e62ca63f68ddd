goodcard_library(goodcard_setup WIDGETS
    SOURCES BestCardOptions.cpp GoodBoyOptions.cpp KeptChoices.cpp Options.cpp RosterEditor.cpp SetupPage.cpp
    LINKS goodcard_common)
