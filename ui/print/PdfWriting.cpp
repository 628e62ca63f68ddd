#include "ui/print/PdfWriting.h"

#include "core/archive/Output.h"
#include "core/common/Text.h"

#include <QBuffer>
#include <QPageRanges>
#include <QPainter>
#include <QPdfWriter>
#include <QUuid>

namespace goodcard::printing {

namespace {

/// Qt has no way to leave a date out. Spaces in its place keep the file's offsets right.
void blankOutDate(QByteArray &pdf, const QByteArray &key)
{
    const qsizetype start = pdf.indexOf(key + " (D:");
    if (start >= 0)
        std::fill(pdf.begin() + start, pdf.begin() + pdf.indexOf(')', start) + 1, ' ');
}

} // namespace

Result<void> checkLength(const Document &document)
{
    if (document.tooLong)
        return failure(PaperText::tr("The sheet would have more than %n page(s). Export the scores as CSV instead.",
                                     nullptr, maxPages));
    return {};
}

bool drawPages(const Document &document, QPagedPaintDevice &device)
{
    QPainter painter;
    if (!painter.begin(&device))
        return false;
    const QSizeF size = document.size();
    const QSizeF paper = device.pageLayout().fullRect(QPageLayout::Millimeter).size();
    const qreal shrink = std::min({1.0, paper.width() / size.width(), paper.height() / size.height()});
    painter.scale(device.logicalDpiX() / 25.4, device.logicalDpiY() / 25.4);
    // Centred, so that backs meet their fronts on any paper.
    painter.translate(centred({{}, paper}, size * shrink).topLeft());
    painter.scale(shrink, shrink);

    const QPageRanges ranges = device.pageRanges();
    bool first = true;
    for (int index = 0; index < document.pages.size(); ++index) {
        if (!ranges.isEmpty() && !ranges.contains(index + 1))
            continue;
        if (!first && !device.newPage())
            return false;
        first = false;
        Canvas canvas(painter, size);
        document.pages[index](canvas);
    }
    return painter.end();
}

QByteArray pdfOf(const Document &document)
{
    QByteArray pdf;
    QBuffer buffer(&pdf);
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(document.title);
    writer.setCreator("Good Card");
    writer.setPageLayout({pageSizeOf(document.paper), QPageLayout::Portrait, {}});
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    writer.setDocumentId(QUuid::createUuidV5(QUuid(), document.title));
    writer.setDocumentXmpMetadata("<x:xmpmeta xmlns:x='adobe:ns:meta/'/>");
#endif
    drawPages(document, writer);
    blankOutDate(pdf, "/CreationDate");
    blankOutDate(pdf, "/ModDate");
    return pdf;
}

Result<void> savePdf(const Document &document, const QString &path)
{
    return checkLength(document).and_then([&] { return writeWhole(path, pdfOf(document)); });
}

} // namespace goodcard::printing
