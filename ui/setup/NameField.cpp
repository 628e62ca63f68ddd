#include "ui/setup/NameField.h"

#include "core/common/Codecs.h"
#include "core/common/Text.h"
#include "ui/common/Button.h"
#include "ui/common/Widgets.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QRegularExpression>
#include <QScrollArea>

namespace goodcard {

namespace {

QString inALine(const QStringList &names)
{
    QStringList labels;
    for (const QString &name : names)
        labels.append(isolated(labelsFor({name}).first()));
    return labels.join(QStringLiteral(" · "));
}

} // namespace

NameField::NameField(Desk &desk, Lobby &lobby)
    : m_desk(desk)
    , m_lobby(lobby)
    , m_field(new QLineEdit)
    , m_caption(makeText({}, "pasteCaption"))
    , m_offers(new QGridLayout)
{
    m_field->setObjectName("nameField");
    m_field->setAccessibleName(tr("Names to add"));
    m_field->setPlaceholderText(tr("Type a name and press Enter, or paste a list"));
    m_field->setFont(scaledFont(Face::Body, 1.15));
    m_field->setTextMargins(em(0.3), 0, em(0.3), 0);
    m_field->installEventFilter(this);
    connect(m_field, &QLineEdit::textChanged, this, &NameField::takePaste);
    connect(m_field, &QLineEdit::returnPressed, this, [this] {
        if (m_field->text().trimmed().isEmpty())
            emit finished();
        else
            addTyped();
    });
    setFocusProxy(m_field);

    auto *offers = new QWidget;
    offers->setLayout(m_offers);
    m_offers->setContentsMargins({});
    m_offers->setSpacing(em(0.3));
    m_scroll = makeScroller(offers);
    m_scroll->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    setLayout(makeColumn({m_field, m_caption, m_scroll}));
    m_caption->hide();
    m_scroll->hide();
}

void NameField::takePaste(const QString &text)
{
    // A list that is being typed grows by one letter at a time, and waits for Enter. So does a single name.
    const bool isPasted = text.size() - m_typedLength > 2;
    m_typedLength = text.size();
    if (isPasted && readNameList(text).value_or(NameList{{Reading()}}).readings.first().entries.size() != 1)
        addTyped();
}

bool NameField::addTyped()
{
    if (m_field->text().trimmed().isEmpty()) {
        // To go on now would leave out everyone on that list.
        if (m_isAsking) {
            m_desk.fail(m_caption->text());
            m_offers->itemAt(0)->widget()->setFocus();
        }
        return !m_isAsking;
    }
    Result<NameList> list = readNameList(m_field->text());
    if (!m_desk.check(list))
        return false;
    // A single name stood in the field for the host to see, so its remark is meant: "Sam (tall)".
    if (auto &entries = list->readings.first().entries;
        entries.size() == 1 && !entries[0].pasted.contains('@') && isValidName(entries[0].pasted))
        entries[0].name = entries[0].pasted;
    if (list->question.isEmpty() && !hasRoomFor(list->readings.first().names().size()))
        return false;
    m_field->setText({}); // Unlike `clear`, this leaves the field's own undo nothing to bring back.
    clearOffers();
    m_added.append(QList<int>());
    if (list->question.isEmpty()) {
        take(*list, 0);
        return true;
    }
    for (qsizetype index = 0; index < list->readings.size(); ++index) {
        const Reading &reading = list->readings[index];
        const QString count = Text::tr("%n player(s)", nullptr, int(reading.names().size()));
        auto *button =
            new Button("reading", reading.column.isEmpty() ? count : inALine({reading.column}), numberKey(index));
        button->setDetail(inALine(reading.names()));
        connect(offer(button), &Button::clicked, this, [=, this] { take(*list, index); });
    }
    m_isAsking = true;
    showOffers(list->question, 3);
    m_offers->itemAt(0)->widget()->setFocus();
    return false;
}

bool NameField::hasRoomFor(qsizetype more)
{
    const bool hasRoom = m_lobby.lines().size() + more <= goodboy::maxPlayers;
    if (!hasRoom)
        m_desk.fail(tr("That is more than 50 names."));
    return hasRoom;
}

/// In place of the reading that was taken before, if any.
void NameField::take(const NameList &list, qsizetype chosen)
{
    const Reading &reading = list.readings[chosen];
    if (!hasRoomFor(reading.names().size() - m_added.last().size()))
        return;
    undoAdding();
    m_added.append(QList<int>());
    QList<std::pair<Reading::Entry, int>> cuts;
    for (Reading::Entry entry : reading.entries) {
        // Nobody wants a list's own bullets and numbers back.
        static const QRegularExpression bullet(R"(^(?:[-–•*]|\d+[.)])\s+)");
        entry.pasted.remove(bullet);
        const int key = entry.name.isEmpty() ? 0 : add(entry.name);
        if (entry.name != entry.pasted)
            cuts.append({entry, key});
    }
    // The greatest losses come first, where they are seen without scrolling.
    std::ranges::stable_sort(cuts, {}, [](const auto &cut) { return cut.first.name.size() - cut.first.pasted.size(); });
    for (const auto &[entry, key] : cuts)
        offerBack(entry, key);
    for (qsizetype index = 0; index < list.readings.size(); ++index) {
        if (index == chosen)
            continue;
        const Reading &other = list.readings[index];
        const QString label =
            other.column.isEmpty() ? inALine(other.names()) : tr("The column “%1”").arg(inALine({other.column}));
        connect(offer(new Button("reading", label)), &Button::clicked, this, [=, this] { take(list, index); });
    }
    showOffers(tr("Left out or shortened. Click to have it back:"), 2);
}

int NameField::add(const QString &name)
{
    const int row = m_lobby.add({{}, name});
    m_added.last().append(m_lobby.lines().at(row).key);
    emit added(row);
    return m_added.last().last();
}

void NameField::offerBack(const Reading::Entry &entry, int key)
{
    const QString whole = isValidName(entry.pasted) ? entry.pasted : excerpt(entry.pasted);
    Button *button = offer(new Button("haveBack", inALine({entry.pasted})));
    connect(button, &Button::clicked, this, [=, this] {
        const auto line = std::ranges::find(m_lobby.lines(), key, &Lobby::Line::key);
        if (line != m_lobby.lines().end())
            m_lobby.rename(int(line - m_lobby.lines().begin()), whole);
        else if (hasRoomFor(1))
            add(whole);
        m_field->setFocus();
        button->setEnabled(false);
    });
}

Button *NameField::offer(Button *button)
{
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    button->installEventFilter(this);
    const int count = m_offers->count();
    m_offers->addWidget(button, count / 2, count % 2);
    setTabOrder(count == 0 ? m_field : m_offers->itemAt(count - 1)->widget(), button);
    return button;
}

void NameField::showOffers(const QString &caption, int mostRows)
{
    if (m_offers->count() == 0)
        return;
    const int rows = std::min((m_offers->count() + 1) / 2, mostRows);
    const int gap = m_offers->verticalSpacing();
    m_scroll->setFixedHeight((rows * (m_offers->itemAt(0)->widget()->sizeHint().height() + gap)) - gap);
    m_scroll->show();
    m_caption->setText(caption);
    m_caption->show();
    announce(m_caption);
}

void NameField::clearOffers()
{
    if (m_scroll->isAncestorOf(focusWidget()))
        m_field->setFocus();
    m_isAsking = false;
    m_desk.say({});
    clearLayout(m_offers);
    m_caption->hide();
    m_scroll->hide();
}

void NameField::undoAdding()
{
    const QList<int> keys = m_added.takeLast();
    for (int row = int(m_lobby.lines().size()) - 1; row >= 0; --row) {
        // A line that a guest has taken since is theirs.
        if (const Lobby::Line &line = m_lobby.lines().at(row); keys.contains(line.key) && line.phone.isEmpty())
            m_lobby.remove(row);
    }
    clearOffers();
}

bool NameField::eventFilter(QObject *, QEvent *event)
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

} // namespace goodcard
