file(GLOB_RECURSE drawings RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS drawings/*.svg)
add_library(goodcard_drawings STATIC)
target_link_libraries(goodcard_drawings PRIVATE Qt6::Core)
qt_add_resources(goodcard_drawings drawings PREFIX / FILES ${drawings})
