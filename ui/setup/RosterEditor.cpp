#include "ui/setup/RosterEditor.h"

#include "core/common/NameList.h"
#include "ui/common/Art.h"
#include "ui/common/Button.h"
#include "ui/common/Widgets.h"
#include "ui/common/Words.h"
#include "ui/setup/ReadingsDialog.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListView>
#include <QPainter>
#include <QStyledItemDelegate>

namespace goodcard {

namespace {

constexpr int offerColumns = 4;
constexpr int offersShown = 12;

/// Shows the seat number, and a phone on the lines that have one.
class SeatDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem *option, const QModelIndex &index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        option->text =
            QStringLiteral("  %1   %2")
                .arg(QString::number(index.row() + 1), isolated(index.data(LobbyModel::LabelRole).toString()));
        if (!index.data(LobbyModel::HasPhoneRole).toBool())
            return;
        const bool selected = option->state.testFlag(QStyle::State_Selected);
        QPixmap phone(QSize(em(1.4), em(1.4)) * option->widget->devicePixelRatioF());
        phone.setDevicePixelRatio(option->widget->devicePixelRatioF());
        phone.fill(Qt::transparent);
        QPainter painter(&phone);
        art::draw(painter, QRectF(0, 0, em(1.4), em(1.4)), "marks/phone",
                  option->palette.color(selected ? QPalette::HighlightedText : QPalette::Text));
        painter.end();
        option->features |= QStyleOptionViewItem::HasDecoration;
        option->icon = phone;
        option->decorationSize = {em(1.4), em(1.4)};
        option->decorationPosition = QStyleOptionViewItem::Right;
    }

    /// A view fills its open editor again whenever the line changes, as it does when a guest arrives.
    void setEditorData(QWidget *editor, const QModelIndex &index) const override
    {
        if (!editor->isVisible())
            QStyledItemDelegate::setEditorData(editor, index);
    }

    QSize sizeHint(const QStyleOptionViewItem &, const QModelIndex &) const override { return {em(5), em(1.75)}; }
};

} // namespace

RosterEditor::RosterEditor(Desk &desk, Lobby &lobby, QList<Player> remembered)
    : m_desk(desk)
    , m_lobby(lobby)
    , m_model(new LobbyModel(lobby, this))
    , m_field(new QLineEdit)
    , m_list(new QListView)
    , m_offers(new QGridLayout)
    , m_remembered(std::move(remembered))
{
    m_field->setObjectName("nameField");
    m_field->setAccessibleName(tr("Names to add"));
    m_field->setPlaceholderText(tr("Type a name and press Enter, or paste a list"));
    m_field->setFont(scaledFont(Face::Body, 1.15));
    m_field->setTextMargins(em(0.3), 0, em(0.3), 0);
    connect(m_field, &QLineEdit::textChanged, this, &RosterEditor::takePaste);
    connect(m_field, &QLineEdit::returnPressed, this, [this] {
        if (m_field->text().trimmed().isEmpty())
            emit finished();
        else
            addTyped();
    });
    setFocusProxy(m_field);
    m_field->installEventFilter(this);
    m_list->installEventFilter(this);

    m_list->setObjectName("roster");
    m_list->setAccessibleName(tr("Players, in seat order"));
    m_list->setFont(scaledFont(Face::Display, 1.2));
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setItemDelegate(new SeatDelegate(this));
    m_list->setDragDropMode(QAbstractItemView::InternalMove);
    m_list->setTextElideMode(Qt::ElideMiddle);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setModel(m_model);
    connect(&lobby, &Lobby::changed, this, &RosterEditor::offerRemembered);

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
    setLayout(column);
    m_list->setCurrentIndex(m_model->index(m_model->rowCount() - 1));
    offerToFree();
    offerRemembered();
}

int RosterEditor::addPlayer(const Player &player)
{
    const int row = m_lobby.add(player);
    m_list->setCurrentIndex(m_model->index(row));
    return row;
}

bool RosterEditor::addTyped()
{
    const Result<QList<QStringList>> readings = readNameList(m_field->text());
    if (!m_desk.check(readings))
        return false;
    if (readings->size() == 1)
        return addNames(readings->first());
    m_field->setText({});
    askWhichReading(this, *readings, [this](const QStringList &names) { addNames(names); });
    return false;
}

bool RosterEditor::addNames(const QStringList &names)
{
    if (names.size() + m_model->rowCount() > goodboy::maxPlayers) {
        m_desk.fail(tr("That is more than 50 names."));
        return false;
    }
    m_field->setText({}); // Unlike `clear`, this leaves the field's own undo nothing to bring back.
    QList<int> keys;
    for (const QString &name : names) {
        const int row = addPlayer({{}, name});
        keys.append(m_lobby.lines().at(row).key);
    }
    if (!keys.isEmpty())
        m_added.append(keys);
    return true;
}

void RosterEditor::undoAdding()
{
    const QList<int> keys = m_added.takeLast();
    for (int row = m_model->rowCount() - 1; row >= 0; --row) {
        // A line that a guest has taken since is theirs.
        if (const Lobby::Line &line = m_lobby.lines().at(row); keys.contains(line.key) && line.phone.isEmpty())
            m_lobby.remove(row);
    }
}

bool RosterEditor::eventFilter(QObject *, QEvent *event)
{
    const bool isKey = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
    const auto *key = isKey ? static_cast<QKeyEvent *>(event) : nullptr;
    if (!key || !key->matches(QKeySequence::Undo) || m_added.isEmpty() || !m_field->text().isEmpty())
        return false;
    if (event->type() == QEvent::KeyPress && !key->isAutoRepeat())
        undoAdding();
    event->accept();
    return true;
}

void RosterEditor::takePaste(const QString &text)
{
    // A list that is being typed grows by one letter at a time, and waits for Enter.
    const bool pasted = text.size() - std::exchange(m_typedLength, text.size()) > 2;
    if (pasted && parseNameList(text).value_or(QStringList()).size() != 1)
        addTyped();
}

void RosterEditor::moveCurrent(int by)
{
    const int row = m_list->currentIndex().row();
    m_lobby.move(row, row + by);
}

void RosterEditor::offerRemembered()
{
    clearLayout(m_offers);
    QStringList rememberedNames;
    for (const Player &player : std::as_const(m_remembered))
        rememberedNames.append(player.name);
    const QStringList labels = labelsFor(rememberedNames);
    const QStringList seatedIds = m_lobby.playerIds();
    QStringList typedKeys;
    for (int row = 0; row < seatedIds.size(); ++row) {
        if (seatedIds[row].isEmpty())
            typedKeys.append(nameKey(m_lobby.lines().at(row).name));
    }
    for (int index = 0; index < m_remembered.size() && m_offers->count() < offersShown; ++index) {
        const Player player = m_remembered[index];
        if (seatedIds.contains(player.id) || typedKeys.removeOne(nameKey(player.name)))
            continue;
        auto *offer = new Button("remembered", tr("+ %1").arg(isolated(labels[index])));
        offer->setAccessibleName(tr("Add %1").arg(labels[index]));
        offer->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        connect(offer, &Button::clicked, this, [this, player] {
            m_field->setFocus();
            addPlayer(player);
        });
        m_offers->addWidget(offer, m_offers->count() / offerColumns, m_offers->count() % offerColumns);
    }
    for (int column = 0; column < offerColumns; ++column)
        m_offers->setColumnStretch(column, 1);
}

} // namespace goodcard
