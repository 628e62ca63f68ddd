find_package(rapidcheck REQUIRED)

goodcard_test(goodboy_tests SOURCES Playing.cpp LINKS rapidcheck)
add_dependencies(goodboy_tests goodcard)
