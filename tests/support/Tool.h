#pragma once

#include <QStringList>

namespace goodcard::test {

struct Output {
    int status = -1;
    QByteArray out;
    QByteArray err;
};

/// Runs a program to its end. Ends the test program if it cannot.
Output runTool(const QString &program, const QStringList &arguments);

} // namespace goodcard::test
