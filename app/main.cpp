#include "app/cli/CommandLine.h"
#include "ui/platform/Desktop.h"

int main(int argc, char **argv)
{
    goodcard::desktop::prepareProcess();
    return goodcard::cli::run(argc, argv);
}
