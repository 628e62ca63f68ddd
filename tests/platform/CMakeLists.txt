find_package(Qt6GuiPrivate QUIET) # A package of its own in newer versions of Qt.

goodcard_test(platform_tests LINKS Qt6::GuiPrivate)
