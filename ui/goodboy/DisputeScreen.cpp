#include "ui/goodboy/DisputeScreen.h"

#include "ui/common/GoodBoyWords.h"
#include "ui/goodboy/Controls.h"
#include "ui/goodboy/Forms.h"

#include <QBoxLayout>

namespace goodcard::goodboy {

DisputeScreen::DisputeScreen(Table &table)
    : Board(table)
    , m_banner(new Banner)
{
    // None of them takes Enter: the table has to choose.
    const auto add = [this](const char *name, const QString &label, const QString &detail, Qt::Key key,
                            const std::function<void(const Fact &)> &settle) {
        Button *button =
            makeButton(name, label, key, this, [this, settle] { settle(Fact(*m_table.state().dispute())); });
        button->setDetail(detail);
        button->setFont(scaledFont(Face::Display, 1.3));
        return button;
    };
    QBoxLayout *column = makeColumn({nullptr, m_banner, nullptr});
    column->insertLayout(
        2,
        makeRow({add("uphold", tr("It happened"), tr("The entry stays."), Qt::Key_Y,
                     [this](const Fact &entry) { m_table.play(Uphold{entry.author, entry.entry}); }),
                 add("withdrawDisputed", tr("It did not happen"), tr("The entry is withdrawn."), Qt::Key_W,
                     [this](const Fact &entry) { m_table.play(Withdraw{entry.author, entry.entry}); }),
                 add("correctDisputed", tr("It was different…"), tr("Correct who, or what."), Qt::Key_E,
                     [this](const Fact &entry) { askToCorrectDisputed(this, m_table, entry); })}));
    column->setSpacing(em(1.5));
    column->setContentsMargins(em(4), 0, em(4), 0);
    setLayout(column);
}

void DisputeScreen::refresh()
{
    const Fact &entry = *m_table.state().dispute();
    const QStringList advice{words::trick(entry.details),
                             tr("Settle it aloud. The finale waits until the table agrees.")};
    m_banner->tell(art::Mood::Caught, words::dispute(entry, viewOf(m_table).names), advice.join('\n').trimmed());
}

} // namespace goodcard::goodboy
