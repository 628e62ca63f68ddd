#pragma once

#include "ui/goodboy/Board.h"

class QLabel;

namespace goodcard::goodboy {

/// One player's page in a secret match, with a screen for each step. Whoever it is, each screen has the same layout
/// and takes the same ink. It opens no dialog, since that would count as leaving it, and it remembers nothing.
class NotesPage : public QWidget {
    Q_OBJECT
public:
    /// A PIN that was just chosen is shown on the first screen, in place of typing it twice.
    NotesPage(Table &table, Seat seat, const QString &chosenPin);

    /// Before the page covers itself for want of a key.
    void askIfStillThere(bool asking);

signals:
    void done();

protected:
    void hideEvent(QHideEvent *event) override;

private:
    SeatView view() const;
    void showDraw();
    void showNotes();
    void askWho(EntryKind kind);
    void showNote(const Fact &note);
    void showCard();
    void showStep(const QString &heading, const QString &remark, QWidget *body, const QList<QWidget *> &buttons);
    /// Shows a failure on the page, where only its owner reads it. True if there was none.
    bool check(const Attempt &attempt);

    Table &m_table;
    Seat m_seat;
    QLabel *m_owner;
    QLabel *m_heading;
    QLabel *m_remark;
    QWidget *m_step;
    std::optional<Amend> m_draft; ///< Words that have been typed and not saved.
};

} // namespace goodcard::goodboy
