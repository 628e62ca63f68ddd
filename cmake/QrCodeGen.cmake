# Nayuki's QR Code generator, as qrcodegen::cpp. It comes with no CMake package, and not every system has pkg-config.
find_path(QRCODEGEN_INCLUDE_DIR qrcodegen.hpp PATH_SUFFIXES qrcodegen REQUIRED)
find_library(QRCODEGEN_LIBRARY qrcodegencpp REQUIRED)
add_library(qrcodegen::cpp UNKNOWN IMPORTED)
set_target_properties(qrcodegen::cpp PROPERTIES
    IMPORTED_LOCATION ${QRCODEGEN_LIBRARY} INTERFACE_INCLUDE_DIRECTORIES ${QRCODEGEN_INCLUDE_DIR})
