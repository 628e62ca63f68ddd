#pragma once

#include "core/table/TableState.h"

#include <QAction>

namespace goodcard {

/// Where the window offers a feature's action. One action may be in several places.
enum class Place {
    FileMenu,
    MatchMenu,
    ShowMenu,
    Header,
    Home,
    SetUp,
    Result, ///< The few buttons of a result. They are in the match's menu too.
    Keepsakes, ///< The group of the match's menu that takes it out of the app.
    Practice,
};

/// Navigation and messages: how a feature gets into the window without knowing it.
class Desk : public QObject {
    Q_OBJECT
public:
    explicit Desk(QWidget *window)
        : m_window(window)
    {
    }

    QWidget *window() const { return m_window; }

    /// Lays a page over the match or home until Esc or `closePage`. The window takes ownership, and shows its
    /// `windowTitle`.
    void showPage(QWidget *page) { emit pageRequested(page); }
    void closePage() { emit pageDismissed(); }

    /// An inline message, which is public.
    void say(const QString &message) { emit said(message, false); }
    void fail(const QString &cause) { emit said(cause, true); }
    /// Shows the failure of a Result or an Attempt inline. True if there was none.
    bool check(const auto &result)
    {
        if (!result)
            fail(result.error());
        return bool(result);
    }

    /// Makes an action whose key works anywhere in the window.
    QAction *addAction(const QString &name, const QString &text, const QKeySequence &key, const QList<Place> &places,
                       const std::function<void()> &act);
    /// The actions that follow in that menu stand below a line.
    void startGroup(Place place);
    QList<QAction *> actions(Place place) const { return m_actions.value(place); }
    /// One that has been added under that name.
    QAction *action(const QString &name) const;
    /// For a widget above every page, which shows and hides itself. The window takes ownership.
    void addBar(QWidget *bar) { m_bars.append(bar); }
    const QList<QWidget *> &bars() const { return m_bars; }

signals:
    void pageRequested(QWidget *page);
    void pageDismissed();
    void said(const QString &message, bool isError);

private:
    QWidget *m_window;
    QList<QWidget *> m_bars;
    QMap<Place, QList<QAction *>> m_actions;
};

QAction *makeSeparator(QObject *owner);
/// An action of `owner` that a held key does not repeat. `name` is the object name.
QAction *makeAction(QWidget *owner, const QString &name, const QString &text, const QKeySequence &key,
                    const std::function<void()> &act);

/// Keeps an action enabled for as long as a Table, or the Room's, allows it.
template <class Source> QAction *enableWhile(const Source &source, Action allowed, QAction *action)
{
    const auto follow = [&source, allowed, action] { action->setEnabled(source.allows(allowed)); };
    follow();
    QObject::connect(&source, &Source::stateChanged, action, follow);
    return action;
}

} // namespace goodcard
