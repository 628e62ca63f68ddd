#include "app/cli/OneWindow.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLocalSocket>
#include <QUuid>

#include <filesystem>

namespace goodcard::cli {

namespace {

constexpr int answerMilliseconds = 10'000;

/// The same however the folder is spelt, and whether or not it is there yet.
QString socketNameFor(const QString &folder)
{
    std::error_code unresolved;
    const std::filesystem::path path(QDir::cleanPath(QDir(folder).absolutePath()).toStdU16String());
    const std::filesystem::path real = std::filesystem::weakly_canonical(path, unresolved);
    const QString spelling = QString::fromStdU16String((unresolved ? path : real).u16string());
    const QString name = "goodcard-" + QUuid::createUuidV5(QUuid(), spelling).toString(QUuid::Id128).left(16);
    const QString usersOwn = qEnvironmentVariable("XDG_RUNTIME_DIR");
    return QFileInfo(usersOwn).isDir() ? QDir(usersOwn).filePath(name) : name;
}

void writeLine(QLocalSocket &socket, const QJsonObject &object)
{
    socket.write(QJsonDocument(object).toJson(QJsonDocument::Compact) + '\n');
    socket.flush();
}

} // namespace

OneWindow::OneWindow(const QString &folder)
    : m_name(socketNameFor(folder))
{
}

std::optional<Result<QString>> OneWindow::handOver(const Errand &errand)
{
    std::optional<Result<QString>> answer = ask(errand);
    if (answer || m_server.listen(m_name))
        return answer;
    // Either another start was quicker, or a window that was killed has left its socket.
    answer = ask(errand);
    if (!answer) {
        QLocalServer::removeServer(m_name);
        m_server.listen(m_name);
    }
    return answer;
}

std::optional<Result<QString>> OneWindow::ask(const Errand &errand) const
{
    QLocalSocket socket;
    socket.connectToServer(m_name);
    if (!socket.waitForConnected(answerMilliseconds))
        return {};
    writeLine(socket, {{"files", QJsonArray::fromStringList(errand.files)}, {"phones", errand.phones}});
    while (!socket.canReadLine()) {
        if (socket.waitForReadyRead(answerMilliseconds))
            continue;
        // A window that is busy reads the errand later. One that was closing has hung up.
        if (socket.state() == QLocalSocket::ConnectedState)
            return Result<QString>();
        return {};
    }
    const QJsonObject answer = QJsonDocument::fromJson(socket.readLine()).object();
    if (answer.contains(u"error"))
        return Result<QString>(failure(answer[u"error"].toString()));
    return Result<QString>(answer[u"output"].toString());
}

void OneWindow::serve(const std::function<Result<QString>(const Errand &)> &run)
{
    const auto answer = [run](QLocalSocket &socket) {
        if (!socket.canReadLine())
            return;
        const QJsonObject asked = QJsonDocument::fromJson(socket.readLine()).object();
        const Result<QString> done = run({asked[u"files"].toVariant().toStringList(), asked[u"phones"].toString()});
        writeLine(socket, done ? QJsonObject{{"output", *done}} : QJsonObject{{"error", done.error()}});
    };
    const auto accept = [this, answer] {
        while (QLocalSocket *socket = m_server.nextPendingConnection()) {
            QObject::connect(socket, &QLocalSocket::readyRead, socket, [socket, answer] { answer(*socket); });
            QObject::connect(socket, &QLocalSocket::disconnected, socket, &QObject::deleteLater);
            answer(*socket);
        }
    };
    QObject::connect(&m_server, &QLocalServer::newConnection, &m_server, accept);
    accept();
}

} // namespace goodcard::cli
