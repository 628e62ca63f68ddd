goodcard_test(table_tests SOURCES Laptop.cpp SimulatedParty.cpp SimulatedPartyChecks.cpp SimulatedPartyHost.cpp
    SimulatedPartyPeople.cpp)
