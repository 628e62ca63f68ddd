#include "ui/goodboy/SeatPicker.h"

#include "ui/common/Words.h"
#include "ui/goodboy/Controls.h"

#include <QGridLayout>

namespace goodcard::goodboy {

namespace {

constexpr int groupSize = 9;

} // namespace

SeatPicker::SeatPicker(int columns, qreal scale)
    : m_back(makeButton("otherNames", tr("Other names"), Qt::Key_0, this, [this] { openGroup({}); }))
{
    auto *grid = new QGridLayout(this);
    grid->setContentsMargins({});
    for (int index = 0; index <= groupSize; ++index) {
        Button *button = m_back;
        if (index < groupSize) {
            button = makeButton({}, {}, numberKey(index), this, [this, index] { press(index); });
            m_buttons.append(button);
        }
        if (scale != 1)
            button->setFont(scaledFont(Face::Display, scale));
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        grid->addWidget(button, index / columns, index % columns);
        grid->setColumnStretch(index % columns, 1);
    }
}

SeatPicker *SeatPicker::following(const CardSheet *card)
{
    const auto follow = [this, card] { setRows(card->rows()); };
    follow();
    connect(card->model(), &QAbstractItemModel::modelReset, this, follow);
    connect(card->model(), &QAbstractItemModel::dataChanged, this, follow);
    connect(card, &CardSheet::picked, this, &SeatPicker::picked);
    return this;
}

void SeatPicker::setRows(const StandingRows &rows)
{
    if (m_rows == rows)
        return;
    m_rows = rows;
    // Opening a group must not move what is around the picker.
    QSizePolicy policy = m_back->sizePolicy();
    policy.setRetainSizeWhenHidden(rows.size() > groupSize);
    m_back->setSizePolicy(policy);
    openGroup({});
}

bool SeatPicker::showsGroups() const
{
    return m_rows.size() > groupSize && !m_group;
}

StandingRows SeatPicker::rowsAt(int index) const
{
    return showsGroups() ? m_rows.mid(qsizetype(index) * groupSize, groupSize)
                         : m_rows.mid((m_group.value_or(0) * groupSize) + index, 1);
}

void SeatPicker::press(int index)
{
    if (showsGroups()) {
        openGroup(index);
        return;
    }
    const Seat seat = rowsAt(index).constFirst().seat;
    openGroup({});
    emit picked(seat);
}

void SeatPicker::openGroup(std::optional<int> group)
{
    m_group = group;
    m_back->setVisible(group.has_value());
    for (int index = 0; index < groupSize; ++index) {
        Button *button = m_buttons[index];
        const StandingRows rows = rowsAt(index);
        button->setVisible(!rows.isEmpty());
        if (rows.isEmpty())
            continue;
        //: The first and the last name of a group of players.
        const QString span = tr("%1 to %2").arg(isolated(rows.first().name), isolated(rows.last().name));
        button->setLabel(rows.size() > 1 ? span : rows.first().name);
        button->setObjectName(showsGroups() ? QStringLiteral("group%1").arg(index + 1)
                                            : QStringLiteral("seat%1").arg(rows.first().seat + 1));
        button->setEnabled(std::ranges::any_of(rows, &StandingRow::pickable));
    }
}

} // namespace goodcard::goodboy
