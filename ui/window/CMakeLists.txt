goodcard_library(goodcard_window WIDGETS
    SOURCES Header.cpp HelpPages.cpp MainWindow.cpp MatchActions.cpp MessageBar.cpp SettingsDialog.cpp
    LINKS goodcard_bestcard goodcard_goodboy goodcard_setup)
