goodcard_test(window_tests SOURCES Tour.cpp)
set_tests_properties(window_tests.MonkeyTest PROPERTIES TIMEOUT 900 COST 500)

goodcard_executable(week_bench SOURCES WeekBench.cpp)
