goodcard_test(window_tests)

goodcard_executable(week_bench SOURCES WeekBench.cpp)
