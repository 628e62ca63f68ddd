goodcard_library(goodcard_core
    SOURCES
        archive/Archive.cpp archive/Backup.cpp archive/Copy.cpp archive/DailyBackups.cpp archive/Database.cpp
        archive/Folder.cpp archive/Merging.cpp archive/Opening.cpp archive/Output.cpp archive/Recovery.cpp
        archive/Redating.cpp archive/Schema.cpp archive/FormerPin.cpp archive/People.cpp archive/Seating.cpp archive/Storage.cpp
        archive/Histories.cpp archive/Keeper.cpp archive/Stamps.cpp archive/Storing.cpp archive/Union.cpp
        bestcard/Bot.cpp bestcard/Dealing.cpp bestcard/Json.cpp bestcard/Ledger.cpp bestcard/Prepare.cpp
        bestcard/RuleChanges.cpp bestcard/Rules.cpp bestcard/Scoring.cpp bestcard/Talk.cpp bestcard/Tally.cpp
        bestcard/Views.cpp
        common/Alarm.cpp common/Clock.cpp common/Codecs.cpp common/Fields.cpp common/MoveJson.cpp
        common/NameCells.cpp common/NameList.cpp common/NameTitles.cpp
        common/Refusal.cpp common/Roster.cpp common/Settings.cpp
        goodboy/Counter.cpp goodboy/Doubts.cpp goodboy/Following.cpp
        goodboy/Json.cpp goodboy/Prepare.cpp goodboy/Rules.cpp goodboy/Tally.cpp goodboy/Telling.cpp
        goodboy/TrueOrder.cpp goodboy/Views.cpp
        match/Annex.cpp match/AnnexVersion1.cpp
        match/BgStats.cpp match/Csv.cpp match/Game.cpp match/Library.cpp match/Match.cpp match/MatchFile.cpp
        match/Summary.cpp match/Views.cpp
        stats/Awards.cpp stats/Breaks.cpp stats/HallOfFame.cpp stats/LookAlikes.cpp stats/Moments.cpp stats/Party.cpp stats/Ranking.cpp stats/Recap.cpp
    LINKS Qt6::Core Qt6::Sql tl::expected)

add_subdirectory(table)
