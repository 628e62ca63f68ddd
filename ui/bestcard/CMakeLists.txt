goodcard_library(goodcard_bestcard WIDGETS
    SOURCES
        BestCardPage.cpp CardPeek.cpp ClaimStep.cpp LookSteps.cpp Overrule.cpp ResultSteps.cpp RoundFaces.cpp
        ScoreView.cpp StepPanel.cpp Steps.h Tile.cpp VoteSteps.cpp
    LINKS goodcard_privacy)
