goodcard_library(goodcard_party WIDGETS
    SOURCES CeremonyPage.cpp LookAlikeButton.cpp PartyDialog.cpp PartyPage.cpp
    LINKS goodcard_print goodcard_projector)
