#include "ui/projector/scenes/Scoreboard.h"

#include "ui/common/GoodBoyWords.h"

namespace goodcard::show {

void addNameTag(const Scene &scene, Piece &piece, QRectF box, const Standing &standing)
{
    const Theme &paper = Theme::light();
    const bool gone = standing.out || standing.left;
    piece.with(box, Plate{.fill = gone ? paper.line : paper.tag, .shape = Plate::Bone});
    box.adjust(box.height() * 0.3, 0, -box.height() * 0.2, 0);
    const bool roomy = box.width() > box.height() * 4;
    const QRectF note = gone && roomy ? takeRight(box, box.height() * 1.4, 6) : QRectF();
    // A small bone is all that its name can fit in. A large one has room to spare.
    const qreal nameHeight = box.height() * (box.height() > 72 ? 1.2 : 1);
    piece.with(box, nameFor(scene, standing.name, nameHeight).in(paper.onTag).aligned(Qt::AlignLeft));
    if (gone && roomy) {
        //: Stamped beside a name; keep both short.
        const QString word = standing.left ? ShowText::tr("LEFT") : ShowText::tr("OUT");
        const QRectF chip = note.adjusted(0, note.height() * 0.2, 0, -note.height() * 0.2);
        piece.with(chip, Plate{.fill = paper.collar, .radius = 10});
        piece.with(chip.adjusted(4, 0, -4, 0),
                   scene.text(word, int(chip.height() / 6) * 4).in(paper.onCollar).downTo(12));
    } else if (gone) {
        const qreal y = box.height() / 2;
        piece.with(box, Stroke{QPolygonF{QPointF(0, y), QPointF(box.width(), y)}, paper.redInk, 2});
    }
}

Scoreboard::Scoreboard(Scene &scene, const QRectF &room, qsizetype lines, int marksToLose)
    : m_scene(scene)
    , m_marksToLose(marksToLose)
{
    constexpr qreal margin = 20;
    const QSizeF inside = room.size() - QSizeF(margin * 2, margin * 2);
    const int columns = lines <= fewPlayers ? 1 : columnsFor(inside, lines, {580, 76});
    m_rows = std::max<qsizetype>((lines + columns - 1) / columns, 1);
    const QSizeF size = QSizeF(inside.width() / columns, inside.height() / qreal(m_rows))
                            .boundedTo({1100, std::min(inside.width() / columns / (columns == 1 ? 6.6 : 7.4), 140.0)});
    const QRectF all = centred({size.width() * columns, size.height() * qreal(m_rows)}, room.center());
    m_first = {all.topLeft(), size};
    m_hasSlots = marksToLose * size.height() * 0.8 <= size.width() * (columns == 1 ? 0.38 : 0.28);
    scene.add(all.adjusted(-margin, -margin, margin, margin), scene.sticker(scene.theme->card, 32));
}

QRectF Scoreboard::cell(qsizetype line) const
{
    const qreal gap = m_first.height() * 0.05;
    const qsizetype column = line / m_rows;
    return m_first.translated(qreal(column) * m_first.width(), qreal(line % m_rows) * m_first.height())
        .adjusted(4, gap, -4, -gap);
}

QRectF Scoreboard::badge(qsizetype line) const
{
    QRectF box = cell(line);
    return takeLeft(box, box.height());
}

qreal Scoreboard::marksWidth() const
{
    return m_first.height() * (m_hasSlots ? std::max(m_marksToLose, 2) * 0.8 : 1.3);
}

QRectF Scoreboard::tag(qsizetype line) const
{
    const qreal gap = m_first.height() * 0.14;
    return cell(line).adjusted(badge(line).width() + gap, 0, -marksWidth() - gap, 0);
}

Piece &Scoreboard::addPlayer(qsizetype line, const Standing &standing, const std::optional<When> &stamped)
{
    Piece &piece = m_scene.add(cell(line)).means(words::marks(standing.score)).presses(seatButton(standing.seat));
    addNameTag(m_scene, piece, tag(line), standing);
    addMarks(piece, line, standing, stamped);
    return piece;
}

void Scoreboard::addMarks(Piece &piece, qsizetype line, const Standing &standing, const std::optional<When> &stamped)
{
    const Theme &paper = Theme::light();
    const Drawing stamp{"marks/stamp", paper.redInk};
    QRectF room = cell(line);
    room = takeRight(room, marksWidth());
    const auto mark = [&](const QRectF &box, bool newest) {
        if (newest && stamped)
            m_scene.add(box, stamp).tilted(wobble(line + standing.score) * 4).enters(*stamped, effect::stamp);
        else
            piece.with(box, stamp);
    };
    if (!m_hasSlots || standing.score < 0 || standing.score > m_marksToLose) {
        const QRectF box = squareIn(takeLeft(room, room.height() * 0.7));
        if (standing.score > 0)
            mark(box, true);
        piece.with(room, nameFor(m_scene, words::number(standing.score), room.height()).in(paper.onCard).downTo(20));
        return;
    }
    for (int index = 1; index <= m_marksToLose; ++index) {
        const QRectF slot = squareIn(takeLeft(room, m_first.height() * 0.8));
        piece.with(slot.adjusted(4, 4, -4, -4), Plate{.fill = QColor(120, 90, 40, 34), .radius = 12});
        if (index <= standing.score)
            mark(slot, index == standing.score);
    }
}

Piece &Scoreboard::addRanked(qsizetype line, const Standing &standing)
{
    const Theme &paper = Theme::light();
    Piece &piece = addPlayer(line, standing);
    const QRectF box = badge(line);
    if (standing.winner)
        return piece.with(box.adjusted(4, 4, -4, -4), Drawing{"marks/crown", paper.collar});
    return piece.with(box, nameFor(m_scene, QString::number(standing.rank), box.height()).in(paper.muted).downTo(16));
}

Piece &Scoreboard::addHighlight(qsizetype line)
{
    const qreal rim = m_first.height() * 0.05;
    return m_scene.add(cell(line).adjusted(-rim * 2, -rim, rim * 2, rim), Plate{.fill = 0xFBD9C4, .radius = rim * 5});
}

} // namespace goodcard::show
