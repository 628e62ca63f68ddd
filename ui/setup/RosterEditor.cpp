#include "ui/setup/RosterEditor.h"

#include "ui/common/Button.h"
#include "ui/common/Widgets.h"
#include "ui/common/Words.h"
#include "ui/setup/NameField.h"
#include "ui/setup/SeatDelegate.h"

#include <QBoxLayout>
#include <QListView>

namespace goodcard {

namespace {

constexpr int offerColumns = 4;
constexpr int offersShown = 12;

} // namespace

RosterEditor::RosterEditor(Desk &desk, Lobby &lobby, QList<Player> remembered)
    : m_lobby(lobby)
    , m_model(new LobbyModel(lobby, this))
    , m_field(new NameField(desk, lobby))
    , m_list(new QListView)
    , m_offers(new QGridLayout)
{
    connect(m_field, &NameField::finished, this, &RosterEditor::finished);
    connect(m_field, &NameField::added, this, [this](int row) { m_list->setCurrentIndex(m_model->index(row)); });
    setFocusProxy(m_field);
    m_list->installEventFilter(m_field);

    m_list->setObjectName("roster");
    m_list->setAccessibleName(tr("Players, in seat order"));
    m_list->setFont(scaledFont(Face::Display, 1.2));
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setItemDelegate(new SeatDelegate(lobby, this));
    m_list->setDragDropMode(QAbstractItemView::InternalMove);
    m_list->setTextElideMode(Qt::ElideMiddle);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setModel(m_model);

    auto *up = new Button("moveUp", tr("Up"), Qt::ALT | Qt::Key_Up);
    auto *down = new Button("moveDown", tr("Down"), Qt::ALT | Qt::Key_Down);
    auto *remove = new Button("removePlayer", tr("Remove"), Qt::Key_Delete);
    up->makeRepeatable();
    down->makeRepeatable();
    connect(up, &Button::clicked, this, [this] { moveCurrent(-1); });
    connect(down, &Button::clicked, this, [this] { moveCurrent(1); });
    connect(remove, &Button::clicked, this, [this] { m_lobby.remove(m_list->currentIndex().row()); });
    auto *free = new Button("freePhone", tr("Free the phone"), Qt::ALT | Qt::Key_Delete);
    connect(free, &Button::clicked, this, [this] { m_lobby.freePhone(m_list->currentIndex().row()); });
    const auto offerToFree = [this, free] {
        free->setVisible(std::ranges::any_of(m_lobby.lines(), [](const auto &line) { return !line.phone.isEmpty(); }));
        free->setEnabled(m_list->currentIndex().data(LobbyModel::HasPhoneRole).toBool());
    };
    connect(&lobby, &Lobby::changed, this, offerToFree);
    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this, offerToFree);

    QBoxLayout *column = makeColumn({m_field, m_list});
    column->insertLayout(1, m_offers);
    column->addLayout(makeRow({up, down, remove}));
    column->insertWidget(3, free);
    column->setStretchFactor(m_list, 1);
    setLayout(column);
    m_list->setCurrentIndex(m_model->index(m_model->rowCount() - 1));
    offerToFree();
    offer(std::move(remembered));
}

bool RosterEditor::addTyped()
{
    return m_field->addTyped();
}

void RosterEditor::moveCurrent(int by)
{
    const int row = m_list->currentIndex().row();
    m_lobby.move(row, row + by);
}

/// Once, so that no name moves while the host is clicking them.
void RosterEditor::offer(QList<Player> remembered)
{
    const QStringList seated = m_lobby.people();
    std::ranges::stable_partition(remembered, [&](const Player &player) { return !seated.contains(player.id); });
    remembered = remembered.mid(0, offersShown);
    QStringList names;
    for (const Player &player : std::as_const(remembered))
        names.append(player.name);
    const QStringList labels = labelsFor(names);

    QHash<QString, Button *> buttons;
    for (int index = 0; index < remembered.size(); ++index) {
        const Player &player = remembered.at(index);
        auto *button = new Button("remembered", tr("+ %1").arg(isolated(labels[index])));
        button->setAccessibleName(tr("Add %1").arg(labels[index]));
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        connect(button, &Button::clicked, this, [this, player] {
            m_field->setFocus();
            m_list->setCurrentIndex(m_model->index(m_lobby.add(player)));
        });
        m_offers->addWidget(button, index / offerColumns, index % offerColumns);
        buttons.insert(player.id, button);
    }
    const auto follow = [this, buttons] {
        const QStringList ids = m_lobby.people();
        for (auto button = buttons.cbegin(); button != buttons.cend(); ++button)
            button.value()->setEnabled(!ids.contains(button.key()));
    };
    follow();
    connect(&m_lobby, &Lobby::changed, this, follow);
    for (int column = 0; column < offerColumns; ++column)
        m_offers->setColumnStretch(column, 1);
}

} // namespace goodcard
