#pragma once

#include <QTest>

namespace goodcard::test {

/// An executable runs all of its suites, or the one that its first argument names. Other arguments go to Qt Test.
bool registerSuite(const QMetaObject &meta, QObject *(*make)());

/// A file in the source tree's tests folder.
QString testsPath(const QString &relative);
/// The built program.
QString programPath();

} // namespace goodcard::test

#define GOODCARD_SUITE(Class)                                                                                          \
    static const bool registered##Class =                                                                              \
        goodcard::test::registerSuite(Class::staticMetaObject, []() -> QObject * { return new (Class); });
