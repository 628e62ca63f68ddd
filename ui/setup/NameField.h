#pragma once

#include "core/common/NameList.h"
#include "core/table/Lobby.h"
#include "ui/common/Desk.h"

#include <QWidget>

class QGridLayout;
class QLabel;
class QLineEdit;
class QScrollArea;

namespace goodcard {

class Button;

/// Takes typed and pasted names into the lobby. Below it stands a list's question, or what was left out of the list.
class NameField : public QWidget {
    Q_OBJECT
public:
    NameField(Desk &desk, Lobby &lobby);

    /// Takes in what is still in the field. False if that was refused, or has to be asked about.
    bool addTyped();

signals:
    void added(int row);
    /// Enter in the empty field.
    void finished();

protected:
    /// Undoes the last paste or entry.
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void takePaste(const QString &text);
    bool hasRoomFor(qsizetype more);
    void take(const NameList &list, qsizetype chosen);
    int add(const QString &name);
    void undoAdding();
    void offerBack(const Reading::Entry &entry, int key);
    Button *offer(Button *button);
    void showOffers(const QString &caption, int mostRows);
    void clearOffers();

    Desk &m_desk;
    Lobby &m_lobby;
    QLineEdit *m_field;
    QLabel *m_caption;
    QScrollArea *m_scroll = nullptr;
    QGridLayout *m_offers;
    QList<QList<int>> m_added; ///< The keys of the lines that each paste or entry made, for undo.
    qsizetype m_typedLength = 0;
    bool m_isAsking = false;
};

} // namespace goodcard
