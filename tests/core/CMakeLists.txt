find_package(rapidcheck REQUIRED)

goodcard_library(goodcard_random_moves SOURCES RandomMoves.cpp LINKS goodcard_core)

add_executable(endless_player EndlessPlayer.cpp)
target_link_libraries(endless_player PRIVATE goodcard_random_moves)
goodcard_configure(endless_player FALSE)

goodcard_test(core_tests LINKS goodcard_random_moves rapidcheck)
add_dependencies(core_tests endless_player)

goodcard_executable(core_bench SOURCES ScoreBench.cpp)
add_dependencies(core_bench goodcard)
