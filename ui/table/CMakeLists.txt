goodcard_library(goodcard_table
    SOURCES
        Ceremony.cpp Lobby.cpp Room.cpp SeatLocks.cpp Table.cpp TableCheckIn.cpp TableEvent.cpp TableNextRound.cpp
        TableState.cpp Teller.cpp
    LINKS goodcard_core Qt6::Network)
