goodcard_library(goodcard_table
    SOURCES Room.cpp SeatLocks.cpp Table.cpp TableEvent.cpp TableState.cpp
    LINKS goodcard_core Qt6::Network)
