#include "ui/print/PartyPages.h"

#include "core/common/Text.h"
#include "ui/common/Art.h"
#include "ui/common/PartyWords.h"
#include "ui/print/Sections.h"

namespace goodcard::printing {

namespace {

QRgb honourInk()
{
    return Theme::light().redInk.rgb();
}

Type displayType(qreal size, QRgb ink = blackInk, Qt::Alignment align = Qt::AlignCenter)
{
    return {.size = size, .face = Face::Display, .align = align, .ink = ink};
}

constexpr Qt::Alignment atStart = Qt::AlignLeading | Qt::AlignVCenter;

void drawRosette(Canvas &canvas, const QRectF &box, const QString &drawing)
{
    constexpr int corners = 32;
    const qreal radius = std::min(box.width(), box.height()) / 2;
    QPolygonF star;
    for (int corner = 0; corner <= corners; ++corner)
        star << box.center() + QLineF::fromPolar(radius * (corner % 2 == 0 ? 1 : 0.85), 360.0 * corner / corners).p2();
    const qreal line = 0.3 + (radius / 45);
    canvas.polyline(star, stroke(line, honourInk()));
    canvas.frame(centred(box, QSizeF(1.48, 1.48) * radius), stroke(line / 2, honourInk()), radius * 0.74);
    canvas.drawing(centred(box, QSizeF(1.05, 1.05) * radius), drawing);
}

void drawPartyHead(Canvas &canvas, QRectF box, const Recap &recap)
{
    canvas.drawing(takeLeft(box, 26, 4), "dog/outline");
    canvas.text(takeTop(box, 16), isolated(words::partyName(recap.party)), displayType(12, blackInk, atStart));
    canvas.text(takeTop(box, 6), words::days(recap.days), displayType(4.6, honourInk(), atStart));
    canvas.text(box, words::partyFigures(recap).join(" · "), {.size = 3.4, .fit = Fit::Line, .ink = greyInk});
}

/// `scale` is 1 for an award.
void drawHonour(Canvas &canvas, QRectF box, const words::Honour &honour, qreal scale)
{
    canvas.frame(box, stroke(0.35 * scale), 3);
    box = inset(box, 2.5 * scale, 2.2);
    drawRosette(canvas, takeLeft(box, box.height(), 3 * scale), honour.drawing);
    canvas.text(takeTop(box, 5 * scale), honour.title, displayType(3.9 * scale, honourInk(), atStart));
    const QRectF why = takeBottom(box, 4.5 * scale);
    canvas.text(box, honour.who(6), displayType(6 * scale, blackInk, atStart));
    canvas.text(why, honour.reason, {.size = 3 * scale, .fit = Fit::Line, .ink = greyInk});
}

void drawMoment(Canvas &canvas, QRectF box, const words::Honour &moment)
{
    canvas.drawing(centred(takeLeft(box, 11, 3), {9, 9}), moment.drawing);
    box = inset(box, 0, 0.8);
    const bool quoted = !moment.quote.isEmpty();
    canvas.text(takeTop(box, box.height() * 0.56), quoted ? moment.quote : moment.title,
                displayType(3.9, quoted ? blackInk : honourInk(), atStart));
    canvas.text(box, moment.reason, {.size = 3.1, .align = atTop});
}

void drawPartyStandings(Canvas &canvas, QRectF box, const QList<PartyPlayer> &players)
{
    constexpr int mostColumns = 5;
    canvas.text(takeTop(box, 8), Text::tr("Wins"), displayType(4.6, honourInk(), atStart));
    const int mostRows = int(box.height() / 4.2);
    const int lines = std::min(int(players.size()), mostRows * mostColumns);
    const int columns = std::clamp(int(std::ceil(lines * 5.6 / box.height())), 2, mostColumns);
    const int rows = (lines + columns - 1) / columns;
    box.setHeight(std::min(box.height(), rows * 9.0));
    const qreal gutter = 10.0 / columns;
    box = inset(box, -gutter);
    const qreal size = std::min(box.height() / rows * 0.62, 4.2);
    for (int index = 0; index < lines; ++index) {
        QRectF line = inset(cellOf(box, columns, rows, (index % rows * columns) + (index / rows)), gutter);
        if (const int rest = int(players.size()) - index; index + 1 == lines && rest > 1) {
            canvas.text(line, Text::tr("%n more", nullptr, rest), {.size = size, .ink = greyInk});
            break;
        }
        const PartyPlayer &player = players[index];
        const bool isShared = player.fame.overall.sharedWins > 0;
        canvas.underline(line, hairline());
        canvas.text(takeLeft(line, size * 2), words::number(player.rank), {.size = size, .ink = greyInk});
        const QRectF wins = takeRight(line, isShared ? std::min(size * 5.4, line.width() * 0.5) : size * 2);
        canvas.text(line, isolated(player.fame.label), {.size = size, .fit = Fit::Shorten});
        canvas.text(wins, words::winCount(player.fame.overall),
                    displayType(isShared ? size * 0.8 : size, blackInk, atEnd));
    }
}

void drawCredit(Canvas &canvas, const QRectF &box)
{
    canvas.text(
        box, PaperText::tr("Good Boy! and best card! are games by other people. Good Card is an unofficial companion."),
        {.size = 2.4, .align = Qt::AlignCenter, .fit = Fit::Line, .ink = greyInk});
}

void drawRecap(Canvas &canvas, const Recap &recap)
{
    QRectF room = inset(canvas.rect(), 14, 12);
    const QRectF credit = takeBottom(room, 4, 2);
    drawPartyHead(canvas, takeTop(room, 28, 4), recap);
    if (!recap.champions().isEmpty())
        drawHonour(canvas, takeTop(room, 34, 2), words::championship(recap), 1.5);
    const int rows = int(recap.awards.size() + 1) / 2;
    const QRectF awards = inset(takeTop(room, rows * 26.0, 2), -1.5);
    for (int index = 0; index < recap.awards.size(); ++index)
        drawHonour(canvas, inset(cellOf(awards, 2, rows, index), 1.5, 1.5), words::honour(recap, recap.awards[index]),
                   1);
    for (const Moment &moment : recap.moments)
        drawMoment(canvas, takeTop(room, 12), words::honour(recap, moment));
    drawPartyStandings(canvas, room, recap.players);
    drawCredit(canvas, credit);
}

void drawCertificate(Canvas &canvas, const words::Honour &honour, qsizetype holder, const QString &party,
                     const QString &days)
{
    QRectF room = inset(canvas.rect(), 13, 13);
    canvas.frame(room, stroke(1.6, honourInk()), 7);
    canvas.frame(inset(room, 3, 3), stroke(0.3, honourInk()), 4.5);
    room = inset(room, 8, 8);
    for (const QPointF corner : {room.topLeft(), room.topRight(), room.bottomLeft(), room.bottomRight()}) {
        const QPointF inward(corner.x() < room.center().x() ? 5 : -5, corner.y() < room.center().y() ? 5 : -5);
        canvas.drawing(centred({corner + inward, QSizeF(0, 0)}, {9, 9}), "marks/paw", faintInk);
    }
    room = inset(room, 12, 4);
    canvas.text(takeTop(room, 16), isolated(party), displayType(9));
    canvas.text(takeTop(room, 8, 8), days, {.size = 4.4, .align = Qt::AlignCenter, .ink = greyInk});

    const QRectF signature = centred(takeBottom(room, 8, 16), {70, 8});
    canvas.line(signature.topLeft(), signature.topRight(), stroke(0.25, greyInk));
    canvas.text(signature, PaperText::tr("Signed for the table"), columnType);
    const QRectF told = takeBottom(room, 96, 6);
    drawRosette(canvas, room, honour.drawing);
    room = told;
    canvas.text(takeTop(room, 24, 4), honour.title, displayType(17, honourInk()));
    const QRectF tag = inset(takeTop(room, 38, 6), 4);
    // Joined at a larger scale, since that turns its curves into lines.
    const QTransform larger = QTransform::fromScale(20, 20);
    canvas.outline(larger.inverted().map(art::bone(larger.mapRect(tag)).simplified()), stroke(0.8));
    canvas.text(inset(tag, 14, 8), isolated(honour.names[holder]), displayType(15));
    canvas.text(takeTop(room, 11), honour.reason, {.size = 5.6, .align = Qt::AlignCenter});
    words::Honour others = honour;
    others.names.removeAt(holder);
    if (!others.names.isEmpty()) {
        //: Those who share an award with the holder of a certificate.
        canvas.text(room, PaperText::tr("Together with %1").arg(others.who()),
                    {.size = 4.2, .align = Qt::AlignCenter, .ink = greyInk});
    }
}

} // namespace

Document recapSheet(const Recap &recap, Paper paper)
{
    return {.title = words::partyName(recap.party), .paper = paper, .pages = {[recap](Canvas &canvas) {
                                                                        drawRecap(canvas, recap);
                                                                    }}};
}

Document certificates(const Recap &recap, Paper paper)
{
    const QString party = words::partyName(recap.party);
    //: %1 is the name of a party.
    Document document{.title = PaperText::tr("%1, certificates").arg(party), .paper = paper};
    // Each arch-rival's certificate names their own rival.
    Recap separate = recap;
    separate.awards.clear();
    for (const Award &award : recap.awards)
        separate.awards += award.pairByPair();
    for (const words::Honour &honour : words::honoursOf(separate)) {
        for (qsizetype holder = 0; holder < honour.names.size(); ++holder) {
            document.pages.append([=, days = words::days(recap.days)](Canvas &canvas) {
                drawCertificate(canvas, honour, holder, party, days);
            });
        }
    }
    return document;
}

} // namespace goodcard::printing
