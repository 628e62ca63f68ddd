goodcard_library(goodcard_window WIDGETS
    SOURCES
        Caption.cpp GameTile.cpp Header.cpp Help.cpp HomePage.cpp LessonPage.cpp MainWindow.cpp MatchActions.cpp
        MatchList.cpp MatchListModel.cpp PutAwayButton.cpp Pointing.cpp SettingsDialog.cpp Wakefulness.cpp WhoDialog.cpp Zoom.cpp
    LINKS goodcard_bestcard goodcard_goodboy goodcard_setup)
