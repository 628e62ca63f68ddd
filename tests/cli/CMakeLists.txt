goodcard_test(cli_tests SOURCES CommandLineTest.cpp)
add_dependencies(cli_tests goodcard)
