goodcard_test(print_tests SOURCES Pdf.cpp)
add_dependencies(print_tests goodcard)

goodcard_executable(print_bench SOURCES PrintBench.cpp)
add_dependencies(print_bench goodcard)
