goodcard_library(goodcard_table
    SOURCES
        Ceremony.cpp Interview.cpp Lobby.cpp Room.cpp SeatLocks.cpp Table.cpp TableEvent.cpp TableNextRound.cpp
        TableState.cpp
    LINKS goodcard_core Qt6::Network)
