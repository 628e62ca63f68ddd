#include "app/cli/CommandLine.h"

int main(int argc, char **argv)
{
    return goodcard::cli::run(argc, argv);
}
