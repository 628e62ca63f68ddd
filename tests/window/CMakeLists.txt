goodcard_test(window_tests SOURCES BestCardTest.cpp OverruleTest.cpp SetupTest.cpp)
