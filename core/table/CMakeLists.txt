goodcard_library(goodcard_table
    SOURCES
        Ceremony.cpp Lobby.cpp PhoneOwners.cpp PhoneSeating.cpp Queue.cpp QueueUndo.cpp Reminders.cpp Renaming.cpp Room.cpp RoomStart.cpp
        SeatLocks.cpp Table.cpp TableCheckIn.cpp TableEvent.cpp TableMoves.cpp TableState.cpp Teller.cpp
        Steward.cpp TablePlayers.cpp
    LINKS goodcard_core Qt6::Network)
