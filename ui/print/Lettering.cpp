#include "ui/print/Lettering.h"

#include <QFontMetricsF>
#include <QGlyphRun>
#include <QGuiApplication>
#include <QPainter>
#include <QPixmapCache>
#include <QStyle>
#include <QTextLayout>

namespace goodcard::printing {

namespace {

// All text is set at one size and then scaled, so preview, PDF and printer break their lines alike.
constexpr qreal setSize = 100;
constexpr qreal linePitch = 130;
constexpr qreal baseline = 100;
constexpr qreal smallestForWholeWords = 2.1;

class Paragraph {
public:
    Paragraph(const QString &text, const Type &type)
    {
        QFont font = pixelFont(type.face, setSize);
        font.setHintingPreference(QFont::PreferNoHinting);
        m_layout.setFont(font);
        m_layout.setCacheEnabled(true);
        m_layout.setText(QString(text).replace('\n', QChar::LineSeparator));
        m_option.setUseDesignMetrics(true);
        m_option.setAlignment(QStyle::visualAlignment(QGuiApplication::layoutDirection(), type.align));
        // An Arabic sentence may well begin with a Latin word.
        const auto isArabic = [](QChar c) { return c.direction() == QChar::DirAL; };
        if (QGuiApplication::isRightToLeft() && std::ranges::any_of(text, isArabic))
            m_option.setTextDirection(Qt::RightToLeft);
    }

    /// Breaks the lines for letters of `size`, and returns the room that they take.
    QSizeF set(qreal width, qreal size, QTextOption::WrapMode wrap)
    {
        m_scale = size / setSize;
        m_option.setWrapMode(wrap);
        m_layout.setTextOption(m_option);
        QSizeF used(0, 0);
        m_layout.beginLayout();
        for (QTextLine line = m_layout.createLine(); line.isValid(); line = m_layout.createLine()) {
            line.setLineWidth(width / m_scale);
            // A fixed pitch, since one letter from a tall fallback font would otherwise push its line down.
            line.setPosition({0, used.height() + baseline - line.ascent()});
            used = {std::max(used.width(), line.naturalTextWidth()), used.height() + linePitch};
        }
        m_layout.endLayout();
        return used * m_scale;
    }

    void shorten(qreal width)
    {
        m_layout.setText(QFontMetricsF(m_layout.font()).elidedText(m_layout.text(), Qt::ElideMiddle, width / m_scale));
    }

    const QTextLayout &layout() const { return m_layout; }
    qreal scale() const { return m_scale; }

private:
    QTextLayout m_layout;
    QTextOption m_option;
    qreal m_scale = 1;
};

qreal fitWrapped(Paragraph &paragraph, QSizeF room, qreal size)
{
    for (;; size *= 0.93) {
        const bool wholeWords = size > smallestForWholeWords;
        const QSizeF used = paragraph.set(
            room.width(), size, wholeWords ? QTextOption::WordWrap : QTextOption::WrapAtWordBoundaryOrAnywhere);
        const bool fits = used.height() <= room.height() + 0.01 && used.width() <= room.width() + 0.01;
        if (fits || size < 0.5)
            return used.height();
    }
}

qreal fitOnALine(Paragraph &paragraph, qreal width, const Type &type)
{
    QSizeF used = paragraph.set(width, type.size, QTextOption::NoWrap);
    if (used.width() <= width)
        return used.height();
    qreal size = type.size * width / used.width();
    if (const qreal smallest = type.size * 0.78; type.fit == Fit::Shorten && size < smallest) {
        size = smallest;
        paragraph.set(width, size, QTextOption::NoWrap);
        paragraph.shorten(width);
    }
    return paragraph.set(width, size, QTextOption::NoWrap).height();
}

bool isColourFont(const QRawFont &font)
{
    return std::ranges::any_of(std::array{"CBLC", "CPAL", "sbix"},
                               [&font](const char *table) { return !font.fontTable(table).isEmpty(); });
}

/// Qt's PDF engine leaves colour emoji blank, so they go in as small pictures.
void drawAsPictures(QPainter &painter, const QGlyphRun &run)
{
    constexpr QRectF cell(-10, -110, 150, 150);
    const QList<quint32> glyphs = run.glyphIndexes();
    const QList<QPointF> positions = run.positions();
    for (qsizetype index = 0; index < glyphs.size(); ++index) {
        const QString key = run.rawFont().familyName() + '/' + QString::number(glyphs[index]);
        QPixmap picture;
        if (!QPixmapCache::find(key, &picture)) {
            QGlyphRun single = run;
            single.setGlyphIndexes({glyphs[index]});
            single.setPositions({-cell.topLeft()});
            picture = QPixmap(cell.size().toSize());
            picture.fill(Qt::transparent);
            QPainter(&picture).drawGlyphRun({}, single);
            QPixmapCache::insert(key, picture);
        }
        painter.drawPixmap(cell.translated(positions[index]), picture, picture.rect());
    }
}

} // namespace

qreal heightOf(const QString &text, qreal width, const Type &type)
{
    return Paragraph(text, type).set(width, type.size, QTextOption::WrapAtWordBoundaryOrAnywhere).height();
}

void drawLettering(QPainter &painter, const QRectF &box, const QString &text, const Type &type)
{
    Paragraph paragraph(text, type);
    const qreal height =
        type.fit == Fit::Wrap ? fitWrapped(paragraph, box.size(), type.size) : fitOnALine(paragraph, box.width(), type);
    painter.save();
    painter.translate(box.left(), type.align.testFlag(Qt::AlignTop) ? box.top() : box.center().y() - (height / 2));
    painter.scale(paragraph.scale(), paragraph.scale());
    painter.setPen(QColor(type.ink));
    for (int line = 0; line < paragraph.layout().lineCount(); ++line) {
        const QList<QGlyphRun> runs = paragraph.layout().lineAt(line).glyphRuns();
        for (const QGlyphRun &run : runs) {
            if (isColourFont(run.rawFont()))
                drawAsPictures(painter, run);
            else
                painter.drawGlyphRun({}, run);
        }
    }
    painter.restore();
}

} // namespace goodcard::printing
