#include "tests/fuzz/Fuzz.h"

#include <QDir>
#include <QFile>

#include <cstdio>

// Stands in for libFuzzer in an ordinary build: gives the target each file of a folder.
int main(int argc, char **argv)
{
    const QFileInfoList seeds =
        argc == 2 ? QDir(QFile::decodeName(argv[1])).entryInfoList(QDir::Files) : QFileInfoList();
    for (const QFileInfo &seed : seeds) {
        QFile file(seed.filePath());
        if (!file.open(QIODevice::ReadOnly))
            qFatal("Cannot read %s", qUtf8Printable(seed.filePath()));
        const QByteArray bytes = file.readAll();
        std::fprintf(stderr, "%s\n", qUtf8Printable(seed.fileName()));
        LLVMFuzzerTestOneInput(reinterpret_cast<const uint8_t *>(bytes.constData()), size_t(bytes.size()));
    }
    return seeds.isEmpty() ? 1 : 0;
}
