#pragma once

#include "tests/phones/Phone.h"

#include <QProcess>

namespace goodcard::test {

/// The built program in a process of its own, with its window showing the match and phones on.
class Laptop {
public:
    explicit Laptop(const MatchFile &match);
    ~Laptop() { kill(); }
    Q_DISABLE_COPY_MOVE(Laptop)

    /// The first seats, each by a phone that has loaded the page.
    void seatPhones(int count, bool haveSockets = true);
    /// By SIGKILL.
    void kill();
    /// From the same folder. The phones come back by their tokens.
    void restart();

    const QUrl &url() const { return m_url; }
    QString folder() const { return m_folder.path(); }
    qint64 processId() const { return m_process.processId(); }

    std::vector<std::unique_ptr<Phone>> phones;

private:
    void launch(const QStringList &files);

    QTemporaryDir m_folder;
    QProcess m_process;
    QUrl m_url;
};

} // namespace goodcard::test
