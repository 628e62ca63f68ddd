#include "ui/setup/RosterEditor.h"

#include "core/common/NameList.h"
#include "ui/common/Button.h"
#include "ui/common/Widgets.h"
#include "ui/common/Words.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QStyledItemDelegate>

namespace goodcard {

namespace {

constexpr int playerIdRole = Qt::UserRole;
constexpr int offerColumns = 4;
constexpr int offersShown = 12;

/// Shows the seat number and tells namesakes apart, while an edit works on the name as typed.
class SeatDelegate : public QStyledItemDelegate {
public:
    explicit SeatDelegate(RosterEditor *roster)
        : QStyledItemDelegate(roster)
        , m_roster(roster)
    {
    }

protected:
    void initStyleOption(QStyleOptionViewItem *option, const QModelIndex &index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        option->text = QStringLiteral("  %1   %2")
                           .arg(QString::number(index.row() + 1),
                                words::isolated(labelsFor(m_roster->names()).value(index.row())));
    }

    QSize sizeHint(const QStyleOptionViewItem &, const QModelIndex &) const override { return {em(5), em(1.75)}; }

private:
    const RosterEditor *m_roster;
};

} // namespace

RosterEditor::RosterEditor(Desk &desk, QList<Player> remembered)
    : m_desk(desk)
    , m_field(new QLineEdit)
    , m_list(new QListWidget)
    , m_offers(new QGridLayout)
    , m_remembered(std::move(remembered))
{
    m_field->setObjectName("nameField");
    m_field->setAccessibleName(tr("Names to add"));
    m_field->setPlaceholderText(tr("Type a name and press Enter, or paste a list"));
    m_field->setFont(scaledFont(Face::Body, 1.15));
    m_field->setTextMargins(em(0.3), 0, em(0.3), 0);
    connect(m_field, &QLineEdit::textChanged, this, &RosterEditor::takePaste);
    connect(m_field, &QLineEdit::returnPressed, this,
            [this] { m_field->text().trimmed().isEmpty() ? emit finished() : void(addTyped()); });
    setFocusProxy(m_field);

    m_list->setObjectName("roster");
    m_list->setAccessibleName(tr("Players, in seat order"));
    m_list->setFont(scaledFont(Face::Display, 1.2));
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setItemDelegate(new SeatDelegate(this));
    m_list->setDragDropMode(QAbstractItemView::InternalMove);
    m_list->setTextElideMode(Qt::ElideMiddle);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    const QAbstractItemModel *model = m_list->model();
    connect(model, &QAbstractItemModel::rowsInserted, this, &RosterEditor::changed);
    connect(model, &QAbstractItemModel::rowsRemoved, this, &RosterEditor::changed);
    connect(model, &QAbstractItemModel::rowsMoved, this, &RosterEditor::changed);
    connect(model, &QAbstractItemModel::dataChanged, this, &RosterEditor::changed);
    connect(this, &RosterEditor::changed, this, &RosterEditor::offerRemembered);

    auto *up = new Button("moveUp", tr("Up"), Qt::ALT | Qt::Key_Up);
    auto *down = new Button("moveDown", tr("Down"), Qt::ALT | Qt::Key_Down);
    auto *remove = new Button("removePlayer", tr("Remove"), Qt::Key_Delete);
    up->makeRepeatable();
    down->makeRepeatable();
    connect(up, &Button::clicked, this, [this] { moveCurrent(-1); });
    connect(down, &Button::clicked, this, [this] { moveCurrent(1); });
    connect(remove, &Button::clicked, this, [this] { delete m_list->currentItem(); });

    QBoxLayout *column = makeColumn({m_field, m_list});
    column->insertLayout(1, m_offers);
    column->addLayout(makeRow({up, down, remove}));
    setLayout(column);
    offerRemembered();
}

QStringList RosterEditor::names() const
{
    QStringList names;
    for (int row = 0; row < m_list->count(); ++row)
        names.append(m_list->item(row)->text().trimmed());
    return names;
}

QStringList RosterEditor::playerIds() const
{
    QStringList ids;
    for (int row = 0; row < m_list->count(); ++row) {
        const auto picked = m_list->item(row)->data(playerIdRole).value<Player>();
        // Written over with another name, the line is another person.
        ids.append(nameKey(picked.name) == nameKey(m_list->item(row)->text()) ? picked.id : QString());
    }
    return ids;
}

void RosterEditor::addPlayer(const Player &player)
{
    auto *item = new QListWidgetItem(player.name);
    item->setData(playerIdRole, QVariant::fromValue(player));
    item->setFlags(item->flags() | Qt::ItemIsEditable);
    m_list->addItem(item);
    m_list->setCurrentItem(item);
}

bool RosterEditor::addTyped()
{
    Result<QStringList> typed = parseNameList(m_field->text());
    if (typed && typed->size() + m_list->count() > goodboy::maxPlayers)
        typed = failure(tr("That is more than 50 names."));
    if (!m_desk.check(typed))
        return false;
    m_field->clear();
    for (const QString &name : std::as_const(*typed))
        addPlayer({{}, name});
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
    const int row = m_list->currentRow();
    if (row < 0 || row + by < 0 || row + by >= m_list->count())
        return;
    m_list->insertItem(row + by, m_list->takeItem(row));
    m_list->setCurrentRow(row + by);
}

void RosterEditor::offerRemembered()
{
    clearLayout(m_offers);
    QStringList rememberedNames;
    for (const Player &player : std::as_const(m_remembered))
        rememberedNames.append(player.name);
    const QStringList labels = labelsFor(rememberedNames);
    const QStringList seatedIds = playerIds();
    QStringList typedKeys;
    for (int row = 0; row < seatedIds.size(); ++row) {
        if (seatedIds[row].isEmpty())
            typedKeys.append(nameKey(m_list->item(row)->text()));
    }
    for (int index = 0; index < m_remembered.size() && m_offers->count() < offersShown; ++index) {
        const Player player = m_remembered[index];
        if (seatedIds.contains(player.id) || typedKeys.removeOne(nameKey(player.name)))
            continue;
        auto *offer = new Button("remembered", tr("+ %1").arg(words::isolated(labels[index])));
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
