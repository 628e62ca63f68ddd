goodcard_library(goodcard_bestcard WIDGETS
    SOURCES
        CardPeek.cpp DiscussionTimer.cpp LookStages.cpp Overrule.cpp ResultStages.cpp RoundFaces.cpp ScoreModel.cpp
        ScoreTable.cpp Stage.cpp TablePage.cpp Tile.cpp VoteStages.cpp
    LINKS goodcard_privacy)
