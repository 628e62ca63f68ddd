goodcard_executable(window_tests
    SOURCES AccessTest.cpp BestCardTest.cpp LanguageTest.cpp MonkeyTest.cpp OverruleTest.cpp SetupTest.cpp)
# One entry each, so that the monkey runs beside the others.
foreach(suite AccessTest BestCardTest LanguageTest MonkeyTest OverruleTest SetupTest)
    add_test(NAME window_${suite} COMMAND window_tests ${suite})
endforeach()

goodcard_executable(week_bench SOURCES WeekBench.cpp)
