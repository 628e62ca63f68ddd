goodcard_library(goodcard_season SOURCES Season.cpp LINKS goodcard_core)

add_executable(records_fill Fill.cpp)
target_link_libraries(records_fill PRIVATE goodcard_season)
goodcard_configure(records_fill FALSE)
