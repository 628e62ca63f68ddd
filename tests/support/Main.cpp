#include "tests/support/Suite.h"
#include "ui/common/Languages.h"

#include <QApplication>

namespace {

std::map<QString, QObject *(*)()> &suites()
{
    static std::map<QString, QObject *(*)()> registered;
    return registered;
}

} // namespace

bool goodcard::test::registerSuite(const QMetaObject &meta, QObject *(*make)())
{
    return suites().emplace(QString(meta.className()).section("::", -1), make).second;
}

QString goodcard::test::testsPath(const QString &relative)
{
    return GOODCARD_TESTS_FOLDER "/" + relative;
}

QString goodcard::test::programPath()
{
    return QCoreApplication::applicationDirPath() + "/goodcard";
}

int main(int argc, char **argv)
{
    // Nothing of the developer's desktop reaches a test, and no test reaches it.
    qputenv("QT_QPA_PLATFORM", qEnvironmentVariable("GOODCARD_TEST_PLATFORM", "offscreen").toUtf8());
    qputenv("DBUS_SESSION_BUS_ADDRESS", qEnvironmentVariable("GOODCARD_TEST_BUS", "disabled:").toUtf8());
    qputenv("PULSE_SERVER", qEnvironmentVariable("GOODCARD_TEST_PULSE", "unix:/dev/null").toUtf8());
    qputenv("DBUS_SYSTEM_BUS_ADDRESS", "disabled:");
    qputenv("SPEECHD_ADDRESS", "unix_socket:/dev/null");
    qputenv("SPEECHD_CMD", "/bin/false"); // Or the first line spoken would start a server.
    qputenv("CUPS_SERVER", "/dev/null");
    qputenv("QTEST_DISABLE_STACK_DUMP", "1"); // It would start a debugger, which can hang.
    qputenv("LC_ALL", "C.UTF-8");
    qunsetenv("LANGUAGE");
    qputenv("TZ", "Europe/Berlin");
    const QByteArray cases = qEnvironmentVariable("GOODCARD_CASES", "40").toUtf8();
    qputenv("RC_PARAMS",
            "seed=" + QByteArray::number(2026 + qEnvironmentVariableIntValue("GOODCARD_SEED"))
                + " max_success=" + cases);
    const QApplication application(argc, argv);
    const goodcard::Language english("en");

    QStringList arguments = QApplication::arguments();
    const bool namesSuite = arguments.value(1).endsWith("Test") || arguments.value(1).endsWith("Bench");
    const QString only = namesSuite ? arguments.takeAt(1) : QString();
    if (!only.isEmpty() && !suites().contains(only))
        qFatal("No suite is registered as %s", qPrintable(only));
    int failures = 0;
    for (const auto &[name, make] : suites()) {
        if (only.isEmpty() || name == only)
            failures += QTest::qExec(std::unique_ptr<QObject>(make()).get(), arguments);
    }
    return failures == 0 ? 0 : 1;
}
