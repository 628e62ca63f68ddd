#pragma once

#include <cstddef>
#include <cstdint>

/// What a fuzz target defines. It ends the program if an input breaks a promise.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
