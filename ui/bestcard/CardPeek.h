#pragma once

#include "core/bestcard/Cards.h"

#include <QAbstractButton>

namespace goodcard::bestcard {

/// A player's two cards, face down until Space or the mouse button is held on them. As a checkable button it takes a
/// press to open and another to close. It is equally bright whatever it shows.
class CardPeek : public QAbstractButton {
    Q_OBJECT
    Q_PROPERTY(bool primary READ isPrimary)
public:
    explicit CardPeek(bool toggles);

    bool isAsking() const { return isCheckable() ? isChecked() : isDown(); }
    /// It is the screen's main button until its cards have been seen.
    bool isPrimary() const { return !m_seen; }
    void showCards(Card noted, Card held);
    void cover();

    QSize sizeHint() const override;

signals:
    /// Answer with `showCards`, or leave them covered.
    void asked();

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    std::optional<Card> m_noted;
    std::optional<Card> m_held;
    bool m_seen = false;
};

} // namespace goodcard::bestcard
