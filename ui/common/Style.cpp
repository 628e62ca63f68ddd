#include "ui/common/Style.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QPainter>
#include <QStyleOption>

namespace goodcard {

namespace {

void drawRoundBox(QPainter *painter, const QRect &rect, const QColor &fill, const QColor &edge, qreal edgeWidth,
                  Qt::PenStyle edgeStyle = Qt::SolidLine)
{
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(QPen(edge, edgeWidth, edgeStyle));
    painter->setBrush(fill);
    const qreal inset = edgeWidth / 2;
    painter->drawRoundedRect(QRectF(rect).adjusted(inset, inset, -inset, -inset), em(0.45), em(0.45));
    painter->restore();
}

void drawButtonPanel(const QStyleOption *option, QPainter *painter)
{
    const Theme &theme = Theme::of(option->palette);
    const bool enabled = option->state.testFlag(QStyle::State_Enabled);
    QColor fill = enabled ? option->palette.color(QPalette::Button) : theme.background;
    const bool plain = !enabled || fill == theme.surface || fill == theme.background;
    if (option->state.testFlag(QStyle::State_Sunken))
        fill = fill.darker(115);
    else if (enabled && option->state.testFlag(QStyle::State_MouseOver))
        fill = theme.isDark ? fill.lighter(plain ? 130 : 105) : fill.darker(105);
    if (option->state.testFlag(QStyle::State_HasFocus))
        drawRoundBox(painter, option->rect, fill, theme.ink, 3);
    else
        drawRoundBox(painter, option->rect, fill, plain ? theme.line : fill, 1.5,
                     enabled ? Qt::SolidLine : Qt::DotLine);
}

void drawField(const QStyleOption *option, QPainter *painter)
{
    const Theme &theme = Theme::of(option->palette);
    const bool focused = option->state.testFlag(QStyle::State_HasFocus);
    drawRoundBox(painter, option->rect, theme.surface, focused ? theme.ink : theme.line, focused ? 2 : 1.5);
}

void drawIndicator(const QStyleOption *option, QPainter *painter, bool round)
{
    const Theme &theme = Theme::of(option->palette);
    const bool on = option->state.testFlag(QStyle::State_On);
    const QRectF box = QRectF(option->rect).adjusted(1, 1, -1, -1);
    const qreal side = box.width();
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setOpacity(option->state.testFlag(QStyle::State_Enabled) ? 1 : 0.45);
    painter->setPen(QPen(on ? theme.ink : theme.muted, 1.5));
    painter->setBrush(on ? theme.ink : theme.surface);
    painter->drawRoundedRect(box, side / (round ? 2 : 5), side / (round ? 2 : 5));
    painter->translate(box.topLeft());
    painter->setPen(QPen(theme.surface, side * (round ? 0.45 : 0.15), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    if (on && round)
        painter->drawPoint(QPointF(side / 2, side / 2));
    else if (on)
        painter->drawPolyline(
            QPolygonF{QPointF(0.24, 0.52) * side, QPointF(0.43, 0.72) * side, QPointF(0.77, 0.3) * side});
    painter->restore();
}

/// In a grey that shows in both themes.
QPixmap ellipsis()
{
    QPixmap dots(32, 32);
    dots.fill(Qt::transparent);
    QPainter painter(&dots);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(Qt::darkGray, 7, Qt::SolidLine, Qt::RoundCap));
    painter.drawPoints(QPolygon{{5, 16}, {16, 16}, {27, 16}});
    return dots;
}

} // namespace

Style::Style()
    : QProxyStyle(QStringLiteral("Fusion"))
{
}

void Style::drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                          const QWidget *widget) const
{
    const Theme &theme = Theme::of(option->palette);
    const auto *frame = qstyleoption_cast<const QStyleOptionFrame *>(option);
    if (element == PE_PanelButtonCommand) {
        drawButtonPanel(option, painter);
    } else if (element == PE_PanelLineEdit && frame && frame->lineWidth > 0) {
        drawField(option, painter);
    } else if (element == PE_IndicatorCheckBox || element == PE_IndicatorRadioButton) {
        drawIndicator(option, painter, element == PE_IndicatorRadioButton);
    } else if (element == PE_FrameFocusRect) {
        // A button's panel has its own ring.
        if (!widget || !widget->inherits("QPushButton"))
            drawRoundBox(painter, option->rect, Qt::transparent, theme.ink, 2);
    } else {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void Style::drawControl(ControlElement element, const QStyleOption *option, QPainter *painter,
                        const QWidget *widget) const
{
    if (element != CE_HeaderSection && element != CE_HeaderEmptyArea) {
        QProxyStyle::drawControl(element, option, painter, widget);
        return;
    }
    const Theme &theme = Theme::of(option->palette);
    painter->fillRect(option->rect, theme.surface);
    painter->fillRect(option->rect.adjusted(0, option->rect.height() - 1, 0, 0), theme.line);
}

void Style::drawComplexControl(ComplexControl control, const QStyleOptionComplex *option, QPainter *painter,
                               const QWidget *widget) const
{
    const Theme &theme = Theme::of(option->palette);
    if (control == CC_ScrollBar) {
        painter->fillRect(option->rect, theme.background);
        drawRoundBox(painter, subControlRect(control, option, SC_ScrollBarSlider, widget).adjusted(3, 3, -3, -3),
                     theme.line, theme.line, 1);
    } else if (control == CC_SpinBox) {
        drawField(option, painter);
        for (const auto &[part, arrow] :
             {std::pair(SC_SpinBoxUp, PE_IndicatorArrowUp), {SC_SpinBoxDown, PE_IndicatorArrowDown}}) {
            QStyleOption button = static_cast<const QStyleOption &>(*option);
            button.rect = subControlRect(control, option, part, widget).adjusted(0, 2, -4, -2);
            drawPrimitive(arrow, &button, painter, widget);
        }
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

QIcon Style::standardIcon(StandardPixmap icon, const QStyleOption *option, const QWidget *widget) const
{
    // Every menu bar asks for this one. Qt's own is a file, for which it would load all of its image plugins.
    return icon == SP_ToolBarHorizontalExtensionButton ? ellipsis() : QProxyStyle::standardIcon(icon, option, widget);
}

void Style::polish(QApplication *application)
{
    QFont font = QApplication::font();
    if (font.pointSizeF() > 0 && font.pointSizeF() < usualPointSize) {
        font.setPointSizeF(usualPointSize);
        QApplication::setFont(font);
    }
    QProxyStyle::polish(application);
}

int Style::pixelMetric(PixelMetric metric, const QStyleOption *option, const QWidget *widget) const
{
    switch (metric) {
    case PM_LayoutHorizontalSpacing:
    case PM_LayoutVerticalSpacing: return em(0.5);
    case PM_IndicatorWidth:
    case PM_IndicatorHeight:
    case PM_ExclusiveIndicatorWidth:
    case PM_ExclusiveIndicatorHeight: return em(1.1);
    default: return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

QSize Style::sizeFromContents(ContentsType type, const QStyleOption *option, const QSize &size,
                              const QWidget *widget) const
{
    const QSize usual = QProxyStyle::sizeFromContents(type, option, size, widget);
    const bool roomy = type == CT_PushButton || type == CT_LineEdit || type == CT_ComboBox || type == CT_SpinBox;
    if (type == CT_MenuItem && usual.height() > em(1))
        return usual.expandedTo({0, em(1.9)}); // For a finger.
    return roomy ? usual + QSize(em(0.5), em(0.4)) : usual;
}

int Style::styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget, QStyleHintReturn *data) const
{
    // Qt shapes an underlined letter by itself, which tears an Arabic word apart.
    if (hint == SH_UnderlineShortcut && QGuiApplication::isRightToLeft())
        return 0;
    // So that a list follows a finger.
    if (hint == SH_ItemView_ScrollMode)
        return QAbstractItemView::ScrollPerPixel;
    return hint == SH_DialogButtonBox_ButtonsHaveIcons ? 0 : QProxyStyle::styleHint(hint, option, widget, data);
}

} // namespace goodcard
