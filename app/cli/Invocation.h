#pragma once

#include "core/archive/Archive.h"

#include <QCommandLineParser>

namespace goodcard::cli {

enum Status { Done = 0, Refused = 1, WrongUsage = 2 };

/// One run of the program, once its arguments are known to fit its subcommand.
class Invocation {
public:
    Invocation(const QCommandLineParser &parser, QStringList operands);

    const QStringList &operands() const { return m_operands; }
    bool has(const QString &option) const { return m_parser.isSet(option); }
    QString value(const QString &option) const { return m_parser.value(option); }

    /// Holds the archive and the settings.
    QString dataFolder() const;
    QString settingsPath() const;
    Result<Archive> openArchive() const { return Archive::open(dataFolder()); }
    /// Also in a read-only folder.
    Result<Archive> readArchive() const { return Archive::openToRead(dataFolder()); }

private:
    const QCommandLineParser &m_parser;
    QStringList m_operands;
};

/// To standard output.
Status print(const QByteArray &bytes);
Status printJson(const QJsonDocument &document);
/// One line on standard error.
Status refuse(const QString &cause);
Status wrongUsage(const QString &cause);

} // namespace goodcard::cli
