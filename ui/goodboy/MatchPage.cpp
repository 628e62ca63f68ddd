#include "ui/goodboy/EntryForms.h"
#include "ui/goodboy/GoodBoy.h"
#include "ui/goodboy/OpenBoard.h"
#include "ui/goodboy/PaperBoard.h"
#include "ui/goodboy/Parts.h"
#include "ui/goodboy/ResultScreen.h"
#include "ui/goodboy/SecretBoard.h"
#include "ui/goodboy/TableForms.h"

#include <QAction>
#include <QLayout>

namespace goodcard::goodboy {

/// Holds the host's actions, and shows the board of the match's way to play or its result.
class MatchPage : public QWidget {
    Q_OBJECT
public:
    explicit MatchPage(Table table)
        : m_table(std::move(table))
    {
        setObjectName("goodBoyPage");
        setWindowTitle(gameTitle(GameKind::GoodBoy));
        setContentsMargins(em(), em(0.5), em(), em(0.8));
        addHostActions();
        showBoard(m_table.desk.cue().kind == Cue::Finale);
        connect(m_table.match.get(), &Match::publicViewChanged, this, [this] {
            if (m_table.view().over != m_showsResult) {
                showBoard(true);
                return;
            }
            enableActions(m_visiting);
            m_board->refresh();
        });
    }

private:
    void addHostActions()
    {
        const auto add = [this](const char *name, const QString &text, const QString &buttonText, QKeyCombination key,
                                const std::function<void(const Table &)> &ask) {
            QAction *action = addAction(text, key, this, [this, ask] { ask(m_table); });
            action->setObjectName(name);
            action->setIconText(buttonText);
            action->setAutoRepeat(false);
            return action;
        };
        const Rules &rules = m_table.view().rules;
        const auto shifted = Qt::CTRL | Qt::SHIFT;
        m_actions = {
            .finish = add("finish", rules.secret ? tr("Ask &for the result…") : tr("&Finish now"), {},
                          Qt::CTRL | Qt::Key_F, askToFinish),
            .totals = add("totals", rules.paper ? tr("Type in the &totals…") : tr("Finish on &paper…"), {},
                          rules.paper ? Qt::CTRL | Qt::Key_F : shifted | Qt::Key_F, askForTotals),
            .handOver =
                add("handOver", tr("&Hand the card over…"), tr("Hand over…"), Qt::CTRL | Qt::Key_G, askToHandOver),
            .correct = add("correct", tr("&Correct an entry…"), tr("Correct…"), Qt::CTRL | Qt::Key_E,
                           [](const Table &table) { askToCorrect(table); }),
            .withdraw = add("withdraw", tr("&Withdraw an entry…"), {}, Qt::CTRL | Qt::Key_W,
                            [](const Table &table) { askToWithdraw(table); }),
            .addEntry = add("addEntry", tr("Add a for&gotten entry…"), {}, shifted | Qt::Key_A, askToAddEntry),
            .leave = add("leave", tr("Remo&ve a player…"), {}, Qt::CTRL | Qt::Key_L, askToLeave),
            .commands = add("commands", tr("&Edit the commands…"), tr("Edit…"), Qt::CTRL | Qt::Key_K, askForCommands),
            .deadline = add("deadline", tr("Move the dead&line…"), {}, Qt::CTRL | Qt::Key_D, askForDeadline),
        };
        if (rules.paper) {
            m_actions.finish->setShortcut({});
            for (QAction *action : {m_actions.finish, m_actions.correct, m_actions.withdraw, m_actions.addEntry})
                action->setVisible(false);
        }
        m_actions.handOver->setVisible(!rules.paper && !rules.secret);
    }

    /// The table's actions rest while one player has the laptop to themselves.
    void enableActions(bool visiting)
    {
        m_visiting = visiting;
        const PublicView &view = m_table.view();
        for (QAction *action :
             {m_actions.finish, m_actions.handOver, m_actions.leave, m_actions.commands, m_actions.deadline})
            action->setEnabled(!view.over && !visiting);
        m_actions.totals->setEnabled(!visiting);
        const bool mendable = view.card && view.card->handler;
        const bool hasEntries =
            mendable && std::ranges::any_of(view.card->events, [](const Event &event) { return event.fact.entry > 0; });
        m_actions.addEntry->setEnabled(mendable);
        m_actions.correct->setEnabled(hasEntries);
        m_actions.withdraw->setEnabled(hasEntries);
    }

    Board *makeBoard(bool withFinale)
    {
        const PublicView &view = m_table.view();
        if (view.over)
            return new ResultScreen(m_table, m_actions, withFinale);
        if (view.rules.secret) {
            auto *board = new SecretBoard(m_table, m_actions);
            connect(board, &SecretBoard::visitChanged, this, &MatchPage::enableActions);
            return board;
        }
        m_table.desk.setCue({});
        if (view.rules.paper)
            return new PaperBoard(m_table, m_actions);
        return new OpenBoard(m_table, m_actions);
    }

    void showBoard(bool withFinale)
    {
        m_showsResult = m_table.view().over;
        enableActions(false);
        m_board = makeBoard(withFinale);
        m_board->refresh();
        replaceContent(this, m_board);
    }

    Table m_table;
    HostActions m_actions;
    Board *m_board = nullptr;
    bool m_showsResult = false;
    bool m_visiting = false;
};

} // namespace goodcard::goodboy

QWidget *goodcard::makeGoodBoyPage(Desk &desk, const std::shared_ptr<Match> &match)
{
    return new goodboy::MatchPage({desk, match});
}

#include "MatchPage.moc"
