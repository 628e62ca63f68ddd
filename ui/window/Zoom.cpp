#include "ui/window/Zoom.h"

#include "ui/common/Theme.h"

#include <QApplication>
#include <QFontInfo>
#include <QLayout>

#include <ranges>

namespace goodcard {

namespace {

/// Every screen is laid out to fit this many heights of a letter: 1280×690 pixels at the usual size.
constexpr QSize letters(85, 46);
constexpr int smallestPixels = 11;

int scaledLimit(int limit, qreal ratio)
{
    return limit == QWIDGETSIZE_MAX ? limit : qRound(limit * ratio);
}

void scale(QWidget *widget, qreal ratio)
{
    if (widget->testAttribute(Qt::WA_SetFont))
        widget->setFont(scaledFont(widget->font(), ratio));
    const QSize least = widget->minimumSize() * ratio;
    widget->setMaximumSize(scaledLimit(widget->maximumWidth(), ratio), scaledLimit(widget->maximumHeight(), ratio));
    widget->setMinimumSize(least);
    if (!widget->inherits("QFrame"))
        widget->setContentsMargins(widget->contentsMargins() * ratio);
}

void scaleContents(QWidget *root, qreal ratio)
{
    // Children first, while they still have their parents' former fonts.
    const QWidgetList widgets = root->findChildren<QWidget *>();
    for (QWidget *widget : widgets | std::views::reverse) {
        if (widget->window() == root->window())
            scale(widget, ratio);
    }
    scale(root, ratio);

    const QList<QLayout *> layouts = root->findChildren<QLayout *>();
    for (QLayout *layout : layouts | std::views::reverse) {
        layout->setContentsMargins(layout->contentsMargins() * ratio);
        if (layout->spacing() > 0)
            layout->setSpacing(qRound(layout->spacing() * ratio));
    }
}

} // namespace

Zoom::Zoom()
    : m_unzoomed(QApplication::font())
{
}

Zoom::~Zoom()
{
    if (QApplication::font() != m_unzoomed)
        QApplication::setFont(m_unzoomed);
}

void Zoom::fit(QSize window, const QWidgetList &roots)
{
    const int unzoomed = QFontInfo(m_unzoomed).pixelSize();
    // Someone who has asked the system for large text keeps it, and scrolls.
    const int least = m_unzoomed.pointSizeF() > usualPointSize ? unzoomed : smallestPixels;
    const int wanted = std::max(least, std::min(window.width() / letters.width(), window.height() / letters.height()));
    const int present = QFontInfo(QApplication::font()).pixelSize();
    if (wanted == present)
        return;

    for (QWidget *root : roots)
        scaleContents(root, qreal(wanted) / present);
    QFont font = m_unzoomed;
    if (wanted != unzoomed)
        font.setPointSizeF(72.0 * wanted / QFontMetricsF(font).fontDpi());
    QApplication::setFont(font);
}

} // namespace goodcard
