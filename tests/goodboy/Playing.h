#pragma once

#include "tests/support/Rig.h"

// What players do at the laptop in Good Boy!, and what they can read there.
namespace goodcard::test {

/// It starts now and lasts 48 hours.
goodboy::Setup weekend(const Rig &rig, const QStringList &names, goodboy::Rules rules = {}, Seat firstHandler = 0);
goodboy::PublicView tableOf(Rig &rig);
QList<int> marksOf(Rig &rig);

QString pinOf(Seat seat);
/// The rules that set-up gives a secret match.
inline constexpr goodboy::Rules secretRules{.secret = true, .followCard = true, .openStart = true};
/// Starts a secret match whose first `seats` players have PINs, with no check-in under way.
void startCheckedIn(Rig &rig, const goodboy::Setup &setup, int seats);
/// Calls a check-in at which only that player turns up.
void openPrivatePage(Rig &rig, Seat seat);
/// Clicks a row of a list.
void clickRow(Rig &rig, const QString &name, int row);

/// What a screen reader finds in a list that is showing, a line a row.
QStringList spokenRows(Rig &rig, const QString &name);
/// Of a combo box.
void choose(Rig &rig, const QString &name, int index);
void setTime(Rig &rig, const QString &name, const char *isoInstant);
bool isEnabled(Rig &rig, const QString &action);

/// Counts the paint events of the program for as long as it lives.
class PaintCounter : public QObject {
public:
    PaintCounter();
    int take() { return std::exchange(m_count, 0); }

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    int m_count = 0;
};

} // namespace goodcard::test
