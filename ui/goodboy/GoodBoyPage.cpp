#include "ui/goodboy/CheckInBoard.h"
#include "ui/goodboy/Controls.h"
#include "ui/goodboy/Forms.h"
#include "ui/goodboy/GoodBoy.h"
#include "ui/goodboy/OpenBoard.h"
#include "ui/goodboy/ResultScreen.h"
#include "ui/goodboy/SecretBoard.h"
#include "ui/goodboy/TellingBoard.h"

#include "core/common/Text.h"

#include <QAction>

namespace goodcard::goodboy {

/// Holds the host's actions, and shows the board of the match's phase.
class GoodBoyPage : public QWidget {
    Q_OBJECT
public:
    GoodBoyPage(Table &table, Settings &settings, QList<QAction *> resultActions)
        : m_table(table)
        , m_settings(settings)
        , m_resultActions(std::move(resultActions))
    {
        setObjectName("goodBoyPage");
        setWindowTitle(gameTitle(GameKind::GoodBoy));
        setContentsMargins(em(), em(0.5), em(), em(0.8));
        addHostActions();
        follow();
        connect(&table, &Table::stateChanged, this, &GoodBoyPage::follow);
    }

private:
    void addHostActions()
    {
        const auto add = [this](Action allowed, const char *name, const QString &text, const QKeySequence &key,
                                const std::function<void(QWidget *, Table &)> &ask) {
            return enableWhile(m_table, allowed,
                               makeAction(this, name, text, key, [this, ask] { ask(this, m_table); }));
        };
        add(Action::ChangeRules, "commands", tr("Edit the &commands…"), Qt::CTRL | Qt::Key_K, askForCommands);
        add(Action::ChangeRules, "deadline", tr("Move the dead&line…"), Qt::CTRL | Qt::Key_D, askForDeadline);
        m_actions.totals = add(Action::Totals, "totals", tr("Type in the &totals…"), {}, askForTotals);
        m_actions.finish = add(Action::Finish, "finish", Text::tr("&End the game"), Qt::CTRL | Qt::Key_F, askToEndGame);
        m_byCatches = makeAction(this, "catchesBreakTies", Text::tr("Most catches settles the tie"), {}, [this] {
            m_table.check(m_table.teller().settleTie(!viewOf(m_table).rules.catchesBreakTies));
        });
        m_byCatches->setCheckable(true);
    }

    void follow()
    {
        const bool isResult = m_table.state().phase() == Phase::Result;
        m_byCatches->setVisible(isResult && catchesWouldSettleTie(viewOf(m_table)));
        m_byCatches->setChecked(viewOf(m_table).rules.catchesBreakTies);
        if (m_board && m_table.state().phase() == m_shownPhase)
            m_board->refresh();
        else
            showBoard();
    }

    Board *makeBoard()
    {
        switch (m_shownPhase) {
        case Phase::CheckIn: return new CheckInBoard(m_table, m_settings);
        case Phase::Telling:
        case Phase::Story: return new TellingBoard(m_table, m_settings, m_actions);
        case Phase::Finale:
        case Phase::Result: return new ResultScreen(m_table, m_resultActions);
        default: break;
        }
        if (viewOf(m_table).rules.hidesCard())
            return new SecretBoard(m_table, m_actions);
        return new OpenBoard(m_table, m_actions);
    }

    void showBoard()
    {
        m_shownPhase = m_table.state().phase();
        m_board = makeBoard();
        m_board->refresh();
        replaceContent(this, m_board);
    }

    Table &m_table;
    Settings &m_settings;
    QList<QAction *> m_resultActions;
    HostActions m_actions;
    QAction *m_byCatches = nullptr;
    Board *m_board = nullptr;
    Phase m_shownPhase = Phase::Playing;
};

} // namespace goodcard::goodboy

QWidget *goodcard::makeGoodBoyPage(Table &table, Settings &settings, const QList<QAction *> &resultActions)
{
    return new goodboy::GoodBoyPage(table, settings, resultActions);
}

#include "GoodBoyPage.moc"
