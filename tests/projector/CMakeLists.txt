find_package(Qt6 REQUIRED COMPONENTS DBus)

goodcard_library(goodcard_catalogue WIDGETS SOURCES Catalogue.cpp LINKS goodcard_scenes)
goodcard_executable(render_scenes SOURCES RenderScenes.cpp LINKS goodcard_catalogue)
goodcard_executable(projector_bench SOURCES ProjectorBench.cpp LINKS goodcard_catalogue)

goodcard_test(projector_tests SOURCES PictureTest.cpp SceneTest.cpp ShowTest.cpp TwinTest.cpp LINKS goodcard_catalogue)
add_dependencies(projector_tests goodcard)

goodcard_executable(projector_desktop_tests SOURCES AudioTest.cpp ScreensTest.cpp LINKS Qt6::DBus)
add_test(NAME projector_desktop_tests
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/with-desktop.sh $<TARGET_FILE:projector_desktop_tests>)
