#pragma once

#include <QDir>

#ifdef Q_OS_UNIX
#include <unistd.h>
#endif

namespace goodcard::test {

/// Makes a folder and its files read-only for as long as it lives.
class Unwritable {
public:
    explicit Unwritable(const QString &folder)
        : m_folder(folder)
    {
#ifdef Q_OS_UNIX // Windows has no modes.
        for (const QFileInfo &each : QDir(folder).entryInfoList(QDir::Files))
            QFile::setPermissions(each.filePath(), QFile::Permissions(0x4444));
        QFile::setPermissions(folder, QFile::Permissions(0x5555));
        // Permissions do not bind root.
        m_wasRoot = geteuid() == 0;
        m_holds = !m_wasRoot || seteuid(65534) == 0;
#endif
    }
    ~Unwritable()
    {
#ifdef Q_OS_UNIX
        if (m_wasRoot)
            std::ignore = seteuid(0);
#endif
        QFile::setPermissions(m_folder, QFile::Permissions(0x7700));
    }
    Q_DISABLE_COPY_MOVE(Unwritable)

    bool holds() const { return m_holds; }

private:
    QString m_folder;
    bool m_wasRoot = false;
    bool m_holds = false;
};

} // namespace goodcard::test
