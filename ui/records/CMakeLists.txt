goodcard_library(goodcard_records WIDGETS
    SOURCES
        Backups.cpp BgStatsPage.cpp FameModel.cpp FamePage.cpp FameWords.cpp MatchFiles.cpp MergeDialogs.cpp
        PartyList.cpp PeriodPicker.cpp Records.cpp ReplayBoard.cpp ReplayModels.cpp ReplayPage.cpp
        Safekeeper.cpp TrophyWall.cpp WinsChart.cpp
    LINKS goodcard_common)
