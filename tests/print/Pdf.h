#pragma once

#include "ui/print/Document.h"

#include <QImage>

namespace goodcard::test {

/// A PDF as poppler reads it. Pages count from 1, and lengths are in millimetres.
class Pdf {
public:
    /// Also saved as NAME.pdf if GOODCARD_SHOTS names a folder.
    explicit Pdf(const printing::Document &document, const QString &name = {});
    static Pdf at(const QString &path);

    const QByteArray &bytes() const { return m_bytes; }
    int pageCount() const;
    /// Rounded to whole millimetres.
    QSize pageSize() const;
    /// Of one page or of all, in the order of drawing, with single spaces.
    QString text(int page = 0) const;
    int imageCount() const;
    /// In grey, with `dotsPerMm` pixels to the millimetre.
    QImage picture(int page, int dotsPerMm) const;
    /// The narrowest blank edge of any page.
    qreal narrowestMargin() const;

private:
    Pdf() = default;
    QByteArray run(const QString &tool, const QStringList &arguments) const;

    QByteArray m_bytes;
};

/// Around all that is not white.
QRect inkBounds(const QImage &grey);

/// Gives a data-driven test a row for each paper, in the column "paper".
void addPaperRows();

} // namespace goodcard::test
