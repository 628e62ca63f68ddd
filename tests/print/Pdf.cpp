#include "tests/print/Pdf.h"

#include "ui/print/PdfWriting.h"

#include <QProcess>
#include <QRegularExpression>
#include <QTest>

namespace goodcard::test {

Pdf::Pdf(const printing::Document &document, const QString &name)
    : m_bytes(printing::pdfOf(document))
{
    const QString folder = qEnvironmentVariable("GOODCARD_SHOTS");
    if (!folder.isEmpty() && !name.isEmpty())
        QVERIFY(printing::savePdf(document, folder + '/' + name + '-' + printing::paperWord(document.paper) + ".pdf"));
}

Pdf Pdf::at(const QString &path)
{
    QFile file(path);
    Pdf pdf;
    if (file.open(QIODevice::ReadOnly))
        pdf.m_bytes = file.readAll();
    return pdf;
}

QByteArray Pdf::run(const QString &tool, const QStringList &arguments) const
{
    QProcess process;
    process.start(tool, arguments);
    process.write(m_bytes);
    process.closeWriteChannel();
    const bool ran = process.waitForFinished();
    const QByteArray complaint = process.readAllStandardError();
    if (!ran || process.exitCode() != 0 || complaint.contains("Error"))
        qFatal("%s, of poppler-utils: %s", qPrintable(tool), ran ? complaint.constData() : "it did not run");
    return process.readAllStandardOutput();
}

int Pdf::pageCount() const
{
    return QString(run("pdfinfo", {"-"})).section("Pages:", 1).simplified().section(' ', 0, 0).toInt();
}

QSize Pdf::pageSize() const
{
    const QStringList words = QString(run("pdfinfo", {"-"})).section("Page size:", 1).simplified().split(' ');
    return (QSizeF(words.value(0).toDouble(), words.value(2).toDouble()) * 25.4 / 72).toSize();
}

QString Pdf::text(int page) const
{
    static const QRegularExpression directionMarks("\\p{Cf}");
    const QString number = QString::number(page);
    return QString(run("pdftotext", {"-raw", "-f", number, "-l", number, "-", "-"}))
        .normalized(QString::NormalizationForm_KC)
        .remove(directionMarks)
        .simplified();
}

int Pdf::imageCount() const
{
    return int(run("pdfimages", {"-list", "-"}).count(" image "));
}

QImage Pdf::picture(int page, int dotsPerMm) const
{
    const QString number = QString::number(page);
    return QImage::fromData(
        run("pdftoppm", {"-gray", "-r", QString::number(dotsPerMm * 25.4), "-f", number, "-l", number, "-"}));
}

qreal Pdf::narrowestMargin() const
{
    constexpr int dotsPerMm = 2;
    int narrowest = std::numeric_limits<int>::max();
    for (int page = pageCount(); page > 0; --page) {
        const QImage image = picture(page, dotsPerMm);
        const QRect ink = inkBounds(image);
        narrowest = std::min(
            {narrowest, ink.left(), ink.top(), image.width() - 1 - ink.right(), image.height() - 1 - ink.bottom()});
    }
    return qreal(narrowest) / dotsPerMm;
}

QRect inkBounds(const QImage &grey)
{
    QRect bounds;
    const QByteArray white(grey.width(), char(255));
    for (int y = 0; y < grey.height(); ++y) {
        const std::string_view line(reinterpret_cast<const char *>(grey.constScanLine(y)), grey.width());
        if (line != std::string_view(white.constData(), white.size()))
            bounds |= QRect(QPoint(int(line.find_first_not_of(char(255))), y),
                            QPoint(int(line.find_last_not_of(char(255))), y));
    }
    return bounds;
}

void addPaperRows()
{
    QTest::addColumn<printing::Paper>("paper");
    QTest::newRow("a4") << printing::Paper::A4;
    QTest::newRow("letter") << printing::Paper::Letter;
}

} // namespace goodcard::test
