#pragma once

#include "ui/common/Languages.h"
#include "ui/print/Canvas.h"

#include <QPageSize>

namespace goodcard::printing {

enum class Paper { A4, Letter };

/// "a4" or "letter", as on the command line and in the settings.
QString paperWord(Paper paper);
std::optional<Paper> paperNamed(const QString &word);
Paper usualPaper(const QLocale &locale = regionFor("LC_PAPER"));
QPageSize pageSizeOf(Paper paper);

/// Draws one page. It owns what it shows, so a document outlives the match that it was made from.
using Page = std::function<void(Canvas &)>;

/// Of one document. A long evening takes three.
inline constexpr int maxPages = 100;

/// Pages that are laid out but not yet drawn: a preview draws only those that it shows.
struct Document {
    QString title;
    Paper paper = Paper::A4;
    QList<Page> pages;
    bool twoSided = false;
    bool tooLong = false; ///< It has only its first `maxPages`, and is neither saved nor printed.

    /// Of a page, in millimetres.
    QSizeF size() const { return pageSizeOf(paper).size(QPageSize::Millimeter); }
};

/// Stacks blocks down the page, and goes on to a new one when the next block does not fit.
class Flow {
public:
    using Draw = std::function<void(Canvas &, QRectF)>;

    Flow(GameKind game, const QString &title, Paper paper);

    qreal width() const { return m_body.width(); }
    /// What is left of this page.
    qreal room() const { return m_rest.height(); }
    qsizetype pageCount() const { return m_leaves.size(); }
    /// Then nothing more is worth measuring.
    bool isTooLong() const { return pageCount() > maxPages; }

    void add(qreal height, const Draw &draw);
    void addText(const QString &text, const Type &type = {});
    void skip(qreal height);
    void newPage();
    /// Adds a block that comes again at the top of each page until `endTable`.
    void beginTable(qreal height, const Draw &header);
    void endTable() { m_header = {}; }
    /// A page that is drawn from edge to edge, without margins or footer.
    void addBarePage(const Page &page);

    /// Numbers the pages and gives each its footer.
    Document finish() const;

private:
    struct Block {
        QRectF box;
        Draw draw;
    };
    struct Leaf {
        QList<Block> blocks;
        Page bare;
    };

    GameKind m_game;
    Document m_document;
    QRectF m_body;
    QRectF m_rest;
    Block m_header;
    QList<Leaf> m_leaves;
};

} // namespace goodcard::printing
