goodcard_library(goodcard_test_phone WIDGETS SOURCES Carrier.cpp Laptop.cpp Phone.cpp LINKS goodcard_testing)

goodcard_test(phones_tests LINKS goodcard_test_phone)
# It takes minutes, mostly waiting as a thumb does, so it starts first.
set_tests_properties(phones_tests.BrowserTest PROPERTIES TIMEOUT 900 COST 1000)
goodcard_executable(phones_bench SOURCES PhonesBench.cpp TvBench.cpp LINKS goodcard_test_phone)
add_dependencies(goodcard_test_phone goodcard)

goodcard_fuzz_target(phone_message SOURCES MessageFuzz.cpp LINKS goodcard_wire)
