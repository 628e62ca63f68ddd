#include "tests/core/Logs.h"
#include "tests/print/Pdf.h"
#include "tests/support/Tool.h"

#include <QApplication>
#include <QLibrary>
#include <QLineEdit>
#include <QMessageBox>
#include <QPrintDialog>
#include <QRadioButton>
#include <QTcpServer>
#include <QTcpSocket>
#include <QThread>
#include <QTimer>

namespace goodcard::test {

namespace {

/// As much of a CUPS server as Qt needs, on loopback. It has a thread of its own, since CUPS waits for each answer.
class FakeCups : public QTcpServer {
public:
    FakeCups()
    {
        connect(this, &QTcpServer::newConnection, this, [this] {
            QTcpSocket *socket = nextPendingConnection();
            connect(socket, &QTcpSocket::readyRead, socket,
                    [this, socket, head = QByteArray()]() mutable { serve(*socket, head); });
        });
        listen(QHostAddress::LocalHost);
        m_port = serverPort();
        useServer("127.0.0.1:" + QByteArray::number(m_port));
        moveToThread(&m_thread);
        m_thread.start();
    }
    ~FakeCups() override
    {
        useServer(qgetenv("CUPS_SERVER"));
        QMetaObject::invokeMethod(this, [this] { moveToThread(qApp->thread()); }, Qt::BlockingQueuedConnection);
        m_thread.quit();
        m_thread.wait();
    }

    std::atomic<bool> refuses = false;
    QByteArray job; ///< The request with its options.
    QByteArray document;

private:
    static void useServer(const QByteArray &address)
    {
        reinterpret_cast<void (*)(const char *)>(QLibrary::resolve("cups", 2, "cupsSetServer"))(address.constData());
    }

    static QByteArray attribute(char tag, const QByteArray &name, const QByteArray &value)
    {
        const auto counted = [](const QByteArray &bytes) { return QByteArray(1, '\0') + char(bytes.size()) + bytes; };
        return tag + counted(name) + counted(value);
    }

    /// Nothing until all of the body is there.
    static std::optional<QByteArray> bodyOf(const QByteArray &request)
    {
        const qsizetype start = request.indexOf("\r\n\r\n") + 4;
        const QString head = QString::fromLatin1(request.left(start));
        if (!head.contains("chunked")) {
            const int length = head.section("Content-Length:", 1).section('\r', 0, 0).toInt();
            return start > 4 && request.size() >= start + length ? std::optional(request.mid(start)) : std::nullopt;
        }
        if (!request.endsWith("\r\n0\r\n\r\n"))
            return {};
        QByteArray body;
        for (qsizetype place = start; place < request.size();) {
            const qsizetype data = request.indexOf("\r\n", place) + 2;
            const int length = request.mid(place, data - 2 - place).toInt(nullptr, 16);
            body += request.mid(data, length);
            place = data + length + 2;
        }
        return body;
    }

    QByteArray answer(const QByteArray &request)
    {
        constexpr char createJob = 5;
        constexpr char sendDocument = 6;
        const QByteArray one("\0\0\0\1", 4);
        const char operation = request[2] == 0 ? request[3] : '\0';
        if (operation == createJob)
            job = request;
        if (operation == sendDocument)
            document = request.mid(request.indexOf("%PDF"));
        const QByteArray status(operation == createJob && refuses ? "\5\6" : "\0\0", 2);
        const QByteArray about = operation == createJob ? '\2' + attribute(0x21, "job-id", one)
                                                        : '\4' + attribute(0x42, "printer-name", "attic")
                + attribute(0x23, "printer-type", QByteArray("\0\0\0\4", 4))
                + attribute(0x45, "printer-uri-supported",
                            "ipp://127.0.0.1:" + QByteArray::number(m_port) + "/printers/attic");
        return request.left(2) + status + request.mid(4, 4) + '\1' + attribute(0x47, "attributes-charset", "utf-8")
            + attribute(0x48, "attributes-natural-language", "en") + (status[0] == 0 ? about : QByteArray()) + '\3';
    }

    void serve(QTcpSocket &socket, QByteArray &received)
    {
        received += socket.readAll();
        const std::optional<QByteArray> request = bodyOf(received);
        if (!request)
            return;
        received.clear();
        const QByteArray body = request->isEmpty() ? QByteArray() : answer(*request);
        socket.write(QByteArray(body.isEmpty() ? "HTTP/1.1 404 Not Found" : "HTTP/1.1 200 OK")
                     + "\r\nContent-Type: application/ipp\r\nContent-Length: " + QByteArray::number(body.size())
                     + "\r\n\r\n" + body);
    }

    QThread m_thread;
    quint16 m_port = 0;
};

} // namespace

class PrinterTest : public QObject {
    Q_OBJECT

    /// What the host is told.
    static QString printPages(Rig &rig, const QString &pages)
    {
        rig.press(Qt::Key_Return);
        auto *dialog = qobject_cast<QPrintDialog *>(rig.front());
        if (!dialog)
            return rig.text("message");
        dialog->findChild<QRadioButton *>("pagesRadioButton")->setChecked(true);
        dialog->findChild<QLineEdit *>("pagesLineEdit")->setText(pages);
        // A later Qt than 6.4 refuses bad ranges by itself, in a box that waits for an answer.
        QString boxed;
        const QObject duringAccept;
        QTimer::singleShot(0, &duringAccept, [&] {
            if (auto *box = qobject_cast<QMessageBox *>(QApplication::activeModalWidget())) {
                boxed = box->text();
                box->accept();
                dialog->reject();
            }
        });
        dialog->accept();
        return boxed.isEmpty() ? rig.text("message") : boxed;
    }

private slots:
    void sendsThePagesAskedForAndTellsOfARefusal()
    {
        FakeCups cups;
        Rig rig;
        rig.trigger("print");
        rig.click("bestCardKit");
        QCOMPARE(printPages(rig, "2,4-5"), "Sent to the printer attic.");
        QVERIFY(!cups.job.contains("page-ranges"));
        const Pdf pdf = Pdf::at(saved(rig.folder() + "/job.pdf", cups.document));
        QCOMPARE(pdf.pageCount(), 3);
        VERIFY_MENTIONS(pdf.text(1), "Page 2 of");

        cups.job.clear();
        const QString refusal = printPages(rig, "the first");
        VERIFY_MENTIONS(refusal, refusal.startsWith("the first") ? "correct syntax" : "Nothing was printed");
        QVERIFY(cups.job.isEmpty());
        cups.refuses = true;
        VERIFY_MENTIONS(printPages(rig, "1"), "did not take the pages");
    }

    void refusesASheetOfMoreThanAHundredPages()
    {
        using bestcard::Choice;
        const QTemporaryDir folder;
        const MatchFile match{.setup = bestcard::Setup{players(5)},
                              .moves = repeated(4000, roundOf(Choice::giveUp(), Choice::centre()))};
        const Output output = runTool(
            programPath(),
            {"print", saved(folder.filePath("long.json"), writeMatchFile(match)), "-o", folder.filePath("long.pdf")});
        VERIFY_MENTIONS(output.err, "more than 100 page");
        QVERIFY(output.status == 1 && !QFile::exists(folder.filePath("long.pdf")));
    }
};
GOODCARD_SUITE(PrinterTest)

} // namespace goodcard::test

#include "PrinterTest.moc"
