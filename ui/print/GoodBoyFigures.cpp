#include "core/common/Text.h"
#include "ui/common/Art.h"
#include "ui/print/GoodBoyPages.h"
#include "ui/print/Sections.h"

namespace goodcard::printing {

void drawMarkBoxes(Canvas &canvas, const QRectF &box, int boxes, int marks, int variation)
{
    const qreal side = std::min(box.height() * 0.74, box.width() / boxes * 0.86);
    for (int index = 0; index < boxes; ++index) {
        const QRectF square = centred(cellOf(box, boxes, 1, index), {side, side});
        canvas.frame(square, index == boxes - 1 ? stroke(0.45) : stroke(0.2, greyInk), side * 0.18);
        if (index < marks)
            canvas.stamp(inset(square, side * 0.08, side * 0.08), variation + (index * 5));
    }
}

void drawBone(Canvas &canvas, const QRectF &box, const QPen &pen)
{
    // Merging the bone's parts turns its curves into lines, which are only fine enough at a large size.
    constexpr qreal enlarged = 40;
    const QPainterPath bone = art::bone({{}, box.size() * enlarged}).simplified();
    canvas.outline(QTransform::fromScale(1 / enlarged, 1 / enlarged).map(bone).translated(box.topLeft()), pen);
}

void addCommands(Flow &flow, const QStringList &commands, qreal boneHeight)
{
    constexpr int across = 4;
    constexpr int longestOnABone = 30;
    if (commands.isEmpty())
        return;
    addHeading(flow, GameKind::GoodBoy, PaperText::tr("The commands"));
    if (std::ranges::any_of(commands, [](const QString &command) { return command.size() > longestOnABone; })) {
        addBullets(flow, commands);
        return;
    }
    for (qsizetype first = 0; first < commands.size(); first += across) {
        flow.add(boneHeight + 2.5, [=, row = commands.mid(first, across)](Canvas &canvas, QRectF box) {
            box = centred(box, {box.width() * qreal(row.size()) / across, boneHeight});
            for (qsizetype index = 0; index < row.size(); ++index) {
                const QRectF bone = inset(cellOf(box, int(row.size()), 1, index), 1.5);
                drawBone(canvas, bone, stroke(0.4));
                canvas.text(inset(bone, boneHeight * 0.35, boneHeight * 0.15), row[index],
                            {.size = boneHeight * 0.42, .face = Face::Display, .align = Qt::AlignCenter});
            }
        });
    }
}

QString deadlineText(const goodboy::PublicView &table)
{
    //: %1 is a date and time, or a line to write one on.
    return PaperText::tr("Ends: %1").arg(table.endsAt.isValid() ? words::dateAndTime(table.endsAt) : QString(24, '_'));
}

QStringList houseRules(const goodboy::Rules &rules)
{
    QStringList lines;
    if (rules.marksToLose != goodboy::Rules().marksToLose)
        lines.append(PaperText::tr("House rule: a player is out at %n X(’s).", nullptr, rules.marksToLose));
    if (rules.catchesBreakTies)
        lines.append(Text::tr("House rule: most catches breaks a tie."));
    return lines;
}

} // namespace goodcard::printing
