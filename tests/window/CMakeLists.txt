goodcard_test(window_tests SOURCES OverruleTest.cpp)
