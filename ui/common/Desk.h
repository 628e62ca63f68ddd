#pragma once

#include "core/common/Clock.h"
#include "core/common/Dice.h"
#include "core/match/Library.h"
#include "ui/common/Cue.h"

#include <QKeySequence>
#include <QSettings>

class QAction;
class QWidget;

namespace goodcard {

/// What `main` builds and hands in.
struct Services {
    Library &library;
    const Clock &clock;
    Dice &dice;
    QSettings &settings;
};

/// Where the window offers a feature's action. One action may be in several places.
enum class Place { FileMenu, MatchMenu, ShowMenu, Header, Home, Result };

/// Where the window, its pages, the projector, the printer and the phones meet without knowing each other.
class Desk : public QObject {
    Q_OBJECT
public:
    Desk(const Services &services, QWidget *window);

    Library &library() const { return m_services.library; }
    const Clock &clock() const { return m_services.clock; }
    Dice &dice() const { return m_services.dice; }
    QSettings &settings() const { return m_services.settings; }
    QWidget *window() const { return m_window; }

    /// The match on the laptop, or null. It is the one that the next start opens.
    const std::shared_ptr<Match> &match() const { return m_match; }
    void openMatch(const QString &id);
    /// Creates the match and opens it.
    Result<void> startMatch(const Setup &setup, const QStringList &playerIds);
    void goHome();
    /// Lays a page over the match or home until Esc or `closePage`. The window takes ownership, and shows its
    /// `windowTitle`. A page that has a cue sets it in `showEvent`.
    void showPage(QWidget *page) { emit pageRequested(page); }
    void closePage() { emit pageDismissed(); }

    /// An inline message, which is public.
    void say(const QString &message) { emit said(message, false); }
    /// Shows a failure inline. True if there was none.
    template <class T> bool check(const Result<T> &result)
    {
        if (!result)
            emit said(result.error(), true);
        return result.has_value();
    }

    /// Makes an action whose key works anywhere in the window. `name` is the object name.
    QAction *addAction(const QString &name, const QString &text, const QKeySequence &key, const QList<Place> &places);
    QList<QAction *> actions(Place place) const { return m_actions.value(place); }

    /// Each change of page resets it.
    const Cue &cue() const { return m_cue; }
    void setCue(const Cue &cue);
    const Invitation &invitation() const { return m_invitation; }
    void setInvitation(const Invitation &invitation);

signals:
    void matchChanged();
    /// Of the desk's match.
    void publicViewChanged();
    /// A match was created from the set-up page or as a rematch. `matchChanged` follows.
    void matchStarted(const std::shared_ptr<goodcard::Match> &match);
    void pageRequested(QWidget *page);
    void pageDismissed();
    void said(const QString &message, bool isError);
    void cueChanged();
    void invitationChanged();
    /// A guest typed their name on a phone during set-up.
    void guestArrived(const QString &name);
    /// The settings dialog wrote something.
    void settingsChanged();

private:
    void setMatch(std::shared_ptr<Match> match);

    Services m_services;
    QWidget *m_window;
    std::shared_ptr<Match> m_match;
    QMap<Place, QList<QAction *>> m_actions;
    Cue m_cue;
    Invitation m_invitation;
};

/// The keys of the settings that more than one part reads.
namespace setting {
inline constexpr auto openMatch = "window/match";
inline constexpr auto language = "window/language";
inline constexpr auto theme = "window/theme"; ///< "light", "dark", or absent to follow the system.
inline constexpr auto reducedMotion = "window/reducedMotion";
inline constexpr auto togglePeek = "window/togglePeek";
} // namespace setting

} // namespace goodcard
