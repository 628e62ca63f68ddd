// records_fill FOLDER [MATCHES]: fills a data folder with finished matches, for measuring and for trying things out.
#include "core/archive/Archive.h"
#include "tests/records/Season.h"

#include <QCoreApplication>

#include <cstdio>

int main(int argc, char **argv)
{
    using namespace goodcard;
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    const int matches = arguments.value(2, "2000").toInt();
    if (arguments.size() < 2 || arguments.size() > 3 || arguments[1].startsWith('-') || matches < 1) {
        std::fputs("usage: records_fill FOLDER [MATCHES]\n", stderr);
        return 2;
    }
    // Fixed, so that filling a folder again adds nothing.
    const QDateTime end = QDateTime::fromString("2026-10-23T17:00:00Z", Qt::ISODate);
    const Result<QStringList> ids = Archive::open(arguments[1]).and_then([&](Archive &&archive) {
        return archive.import(test::season(matches, end), end);
    });
    if (!ids)
        std::fprintf(stderr, "records_fill: %s\n", qUtf8Printable(ids.error()));
    return ids ? 0 : 1;
}
