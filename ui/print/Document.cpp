#include "ui/print/Document.h"

#include "core/common/Text.h"
#include "ui/common/Words.h"

#include <ranges>

namespace goodcard::printing {

namespace {

constexpr qreal pageMargin = 12;
constexpr qreal footerHeight = 6;
/// A table's header is never the last thing on a page.
constexpr qreal roomForARow = 10;

void drawFooter(Canvas &canvas, QRectF box, GameKind game, const QString &pageNumber)
{
    takeTop(box, 2);
    canvas.text(takeRight(box, 28), pageNumber, {.size = 2.4, .align = atEnd, .fit = Fit::Line, .ink = greyInk});
    //: %1 is the title of a game.
    const QString credit = PaperText::tr("%1 is a game by other people. Good Card is an unofficial companion.");
    canvas.text(box, credit.arg(isolated(gameTitle(game))), {.size = 2.4, .fit = Fit::Line, .ink = greyInk});
}

} // namespace

QString paperWord(Paper paper)
{
    return paper == Paper::A4 ? QStringLiteral("a4") : QStringLiteral("letter");
}

std::optional<Paper> paperNamed(const QString &word)
{
    for (const Paper paper : {Paper::A4, Paper::Letter}) {
        if (word.toLower() == paperWord(paper))
            return paper;
    }
    return {};
}

Paper usualPaper(const QLocale &locale)
{
    // Qt would ask the default printer, which means waiting for a print server.
    static constexpr std::array onLetter{
        QLocale::Belize,      QLocale::Canada,     QLocale::Chile,        QLocale::Colombia,  QLocale::CostaRica,
        QLocale::ElSalvador,  QLocale::Guatemala,  QLocale::Mexico,       QLocale::Nicaragua, QLocale::Panama,
        QLocale::Philippines, QLocale::PuertoRico, QLocale::UnitedStates, QLocale::Venezuela};
    return std::ranges::count(onLetter, locale.territory()) > 0 ? Paper::Letter : Paper::A4;
}

QPageSize pageSizeOf(Paper paper)
{
    return {paper == Paper::A4 ? QPageSize::A4 : QPageSize::Letter};
}

Flow::Flow(GameKind game, const QString &title, Paper paper)
    : m_game(game)
    , m_document{.title = title, .paper = paper}
    , m_body(inset({{}, m_document.size()}, pageMargin, pageMargin))
{
    takeBottom(m_body, footerHeight);
    newPage();
}

void Flow::add(qreal height, const Draw &draw)
{
    if (height > room() + 0.01)
        newPage();
    m_leaves.last().blocks.append({takeTop(m_rest, std::min(height, room())), draw});
}

void Flow::addText(const QString &text, const Type &type)
{
    if (!isTooLong())
        add(heightOf(text, width(), type) + 0.8, [=](Canvas &canvas, QRectF box) { canvas.text(box, text, type); });
}

void Flow::skip(qreal height)
{
    takeTop(m_rest, std::min(height, room()));
}

void Flow::newPage()
{
    m_leaves.emplaceBack();
    m_rest = m_body;
    if (m_header.draw)
        add(m_header.box.height(), m_header.draw);
}

void Flow::beginTable(qreal height, const Draw &header)
{
    endTable();
    if (room() < height + roomForARow)
        newPage();
    add(height, header);
    m_header = m_leaves.last().blocks.last();
}

void Flow::addBarePage(const Page &page)
{
    m_leaves.append({.bare = page});
    m_rest.setHeight(0);
}

Document Flow::finish() const
{
    Document document = m_document;
    const QRectF footer(m_body.bottomLeft(), QSizeF(width(), footerHeight));
    document.tooLong = isTooLong();
    for (const Leaf &leaf : m_leaves | std::views::take(maxPages)) {
        const QString number = Text::tr("Page %1 of %2").arg(document.pages.size() + 1).arg(m_leaves.size());
        const Page flowed = [=, blocks = leaf.blocks, game = m_game](Canvas &canvas) {
            for (const Block &block : blocks)
                block.draw(canvas, block.box);
            drawFooter(canvas, footer, game, number);
        };
        document.pages.append(leaf.bare ? leaf.bare : flowed);
    }
    return document;
}

} // namespace goodcard::printing
