#include "ui/goodboy/Controls.h"
#include "ui/goodboy/DisputeScreen.h"
#include "ui/goodboy/Forms.h"
#include "ui/goodboy/GoodBoy.h"
#include "ui/goodboy/OpenBoard.h"
#include "ui/goodboy/PaperBoard.h"
#include "ui/goodboy/ResultScreen.h"
#include "ui/goodboy/SecretBoard.h"

#include <QAction>

namespace goodcard::goodboy {

/// Holds the host's actions, and shows the board of the match's way to play or its result.
class GoodBoyPage : public QWidget {
    Q_OBJECT
public:
    GoodBoyPage(Table &table, QSettings &settings, QList<QAction *> resultActions)
        : m_table(table)
        , m_settings(settings)
        , m_resultActions(std::move(resultActions))
    {
        setObjectName("goodBoyPage");
        setWindowTitle(gameTitle(GameKind::GoodBoy));
        setContentsMargins(em(), em(0.5), em(), em(0.8));
        addHostActions();
        showBoard();
        connect(&table, &Table::stateChanged, this,
                [this] { partOfMatch() == m_shownPart ? m_board->refresh() : showBoard(); });
    }

private:
    void addHostActions()
    {
        const auto add = [this](Action allowed, const char *name, const QString &text, const QString &buttonText,
                                QKeyCombination key, const std::function<void(QWidget *, Table &)> &ask) {
            QAction *action = makeAction(this, name, text, key, [this, ask] { ask(this, m_table); });
            action->setIconText(buttonText);
            return enableWhile(m_table, allowed, action);
        };
        const Rules &rules = viewOf(m_table).rules;
        const auto shifted = Qt::CTRL | Qt::SHIFT;
        m_actions = {
            .finish = add(Action::Finish, "finish", rules.secret ? tr("Ask &for the result…") : tr("&Finish now"), {},
                          Qt::CTRL | Qt::Key_F, askToFinish),
            .totals = add(Action::Totals, "totals", rules.paper ? tr("Type in the &totals…") : tr("Finish on &paper…"),
                          {}, rules.paper ? Qt::CTRL | Qt::Key_F : shifted | Qt::Key_F, askForTotals),
            .handOver = add(Action::HandOver, "handOver", tr("&Hand the card over…"), tr("Hand over…"),
                            Qt::CTRL | Qt::Key_G, askToHandOver),
            .correct = add(Action::Correct, "correct", tr("&Correct an entry…"), tr("Correct…"), Qt::CTRL | Qt::Key_E,
                           [](QWidget *page, Table &table) { askToCorrect(page, table); }),
            .withdraw = add(Action::Correct, "withdraw", tr("&Withdraw an entry…"), {}, Qt::CTRL | Qt::Key_W,
                            [](QWidget *page, Table &table) { askToWithdraw(page, table); }),
            .addEntry = add(Action::AddEntry, "addEntry", tr("Add a for&gotten entry…"), {}, shifted | Qt::Key_A,
                            askToAddEntry),
            .leave = add(Action::Leave, "leave", tr("Remo&ve a player…"), {}, Qt::CTRL | Qt::Key_L, askToLeave),
            .commands = add(Action::ChangeRules, "commands", tr("&Edit the commands…"), tr("Edit…"),
                            Qt::CTRL | Qt::Key_K, askForCommands),
            .deadline = add(Action::ChangeRules, "deadline", tr("Move the dead&line…"), {}, Qt::CTRL | Qt::Key_D,
                            askForDeadline),
        };
        if (rules.paper) {
            m_actions.finish->setShortcut({});
            for (QAction *action : {m_actions.finish, m_actions.correct, m_actions.withdraw, m_actions.addEntry})
                action->setVisible(false);
        }
        m_actions.handOver->setVisible(!rules.paper && !rules.secret);
    }

    /// Each has its own board.
    Phase partOfMatch() const
    {
        return m_table.state().dispute() ? Phase::Disputes : viewOf(m_table).over ? Phase::Result : Phase::Playing;
    }

    Board *makeBoard()
    {
        const PublicView &view = viewOf(m_table);
        if (m_shownPart == Phase::Disputes)
            return new DisputeScreen(m_table);
        if (view.over)
            return new ResultScreen(m_table, m_actions, m_resultActions);
        if (view.rules.secret)
            return new SecretBoard(m_table, m_settings, m_actions);
        if (view.rules.paper)
            return new PaperBoard(m_table, m_actions);
        return new OpenBoard(m_table, m_actions);
    }

    void showBoard()
    {
        m_shownPart = partOfMatch();
        m_board = makeBoard();
        m_board->refresh();
        replaceContent(this, m_board);
    }

    Table &m_table;
    QSettings &m_settings;
    QList<QAction *> m_resultActions;
    HostActions m_actions;
    Board *m_board = nullptr;
    Phase m_shownPart = Phase::Playing;
};

} // namespace goodcard::goodboy

QWidget *goodcard::makeGoodBoyPage(Table &table, QSettings &settings, const QList<QAction *> &resultActions)
{
    return new goodboy::GoodBoyPage(table, settings, resultActions);
}

#include "GoodBoyPage.moc"
