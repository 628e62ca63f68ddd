goodcard_library(goodcard_seed_runner SOURCES SeedRunner.cpp LINKS Qt6::Core)

goodcard_fuzz_target(match_file SOURCES MatchFileFuzz.cpp LINKS goodcard_core)
