goodcard_test(cli_tests)
add_dependencies(cli_tests goodcard)
