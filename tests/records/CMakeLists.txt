goodcard_library(goodcard_season SOURCES Season.cpp LINKS goodcard_core)

add_executable(records_fill Fill.cpp)
target_link_libraries(records_fill PRIVATE goodcard_season)
goodcard_configure(records_fill FALSE)

goodcard_library(goodcard_samples WIDGETS SOURCES Samples.cpp LINKS goodcard_season goodcard_testing)

goodcard_test(records_tests LINKS goodcard_samples)
goodcard_executable(records_bench SOURCES RecordsBench.cpp LINKS goodcard_samples)
add_dependencies(records_tests goodcard)
add_dependencies(records_bench goodcard)
