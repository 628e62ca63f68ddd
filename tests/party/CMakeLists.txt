goodcard_test(party_tests SOURCES Trips.cpp ../print/Pdf.cpp LINKS goodcard_samples)
add_dependencies(party_tests goodcard)
