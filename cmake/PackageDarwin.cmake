# The bundle for macOS, which nobody has built yet.
set_target_properties(goodcard PROPERTIES
    MACOSX_BUNDLE ON
    MACOSX_BUNDLE_INFO_PLIST ${PROJECT_SOURCE_DIR}/resources/macos/Info.plist.in
    MACOSX_BUNDLE_GUI_IDENTIFIER ${GOODCARD_ID}
    MACOSX_BUNDLE_SHORT_VERSION_STRING ${PROJECT_VERSION})
