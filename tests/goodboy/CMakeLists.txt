find_package(rapidcheck REQUIRED)

goodcard_test(goodboy_tests
    SOURCES ClockTest.cpp OpenTest.cpp PaperTest.cpp Playing.cpp PrivatePageTest.cpp SecrecyTest.cpp WeekendTest.cpp
    LINKS rapidcheck)
add_dependencies(goodboy_tests goodcard)
