#include "tests/phones/Laptop.h"

#include "tests/support/Suite.h"

namespace goodcard::test {

Laptop::Laptop(const MatchFile &match)
{
    QFile file(m_folder.filePath("match.json"));
    if (!file.open(QIODevice::WriteOnly) || file.write(writeMatchFile(match)) < 0 || !file.flush())
        qFatal("%s", qPrintable(file.errorString()));
    launch({file.fileName()});
    Phone(m_url, 0).tables(); // By now the window has been painted.
}

void Laptop::launch(const QStringList &files)
{
    m_process.start(programPath(), files + QStringList{"--data", folder(), "--phones", "127.0.0.1:0"});
    if (!m_process.waitForReadyRead())
        qFatal("%s", m_process.readAllStandardError().constData());
    m_url = QString::fromUtf8(m_process.readLine().trimmed());
}

void Laptop::seatPhones(int count, bool haveSockets)
{
    const QUrl url = haveSockets ? m_url : withoutSocket(m_url);
    for (Seat seat = 0; seat < count; ++seat) {
        Wire browser(m_url);
        browser.exchange(browser.get("/"));
        QCOMPARE(phones.emplace_back(std::make_unique<Phone>(url, seat + 1))->claim(seat), "done");
    }
    for (const std::unique_ptr<Phone> &phone : phones)
        phone->tables();
}

void Laptop::kill()
{
    m_process.kill();
    m_process.waitForFinished();
}

void Laptop::restart()
{
    launch({});
    int number = 0;
    for (std::unique_ptr<Phone> &phone : phones)
        phone = std::make_unique<Phone>(m_url, ++number);
}

} // namespace goodcard::test
