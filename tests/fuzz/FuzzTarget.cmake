option(GOODCARD_FUZZ "Link the fuzz targets with libFuzzer, as scripts/fuzz does" OFF)

# goodcard_fuzz_target(name SOURCES file... LINKS target...) makes name_fuzz, whose seeds are in seeds/name here.
# In an ordinary build it is a test that runs each seed once.
function(goodcard_fuzz_target name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LINKS")
    add_executable(${name}_fuzz ${arg_SOURCES})
    target_link_libraries(${name}_fuzz PRIVATE ${arg_LINKS})
    goodcard_configure(${name}_fuzz FALSE)
    if(GOODCARD_FUZZ)
        target_link_options(${name}_fuzz PRIVATE -fsanitize=fuzzer)
    else()
        target_link_libraries(${name}_fuzz PRIVATE goodcard_seed_runner)
        add_test(NAME ${name}_fuzz COMMAND ${name}_fuzz ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/seeds/${name})
    endif()
endfunction()
