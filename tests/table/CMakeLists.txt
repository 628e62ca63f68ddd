goodcard_test(table_tests)
