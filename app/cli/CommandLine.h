#pragma once

namespace goodcard::cli {

/// Reads the arguments, makes the kind of application that they need, and returns the exit status.
int run(int &argc, char **argv);

} // namespace goodcard::cli
