#include "ui/party/PartyPage.h"

#include "core/common/Text.h"
#include "ui/common/Art.h"
#include "ui/common/Button.h"
#include "ui/common/PartyWords.h"
#include "ui/common/Widgets.h"
#include "ui/party/CeremonyPage.h"
#include "ui/party/LookAlikeButton.h"
#include "ui/party/PartyDialog.h"
#include "ui/print/PrintPage.h"
#include "ui/projector/Pictures.h"
#include "ui/projector/scenes/RecapPicture.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QPainter>
#include <QPointer>
#include <QShowEvent>

namespace goodcard {

/// The picture, as large as fits.
class PartyPage::Poster : public QWidget {
public:
    const QImage &picture() const { return m_picture; }
    void setPicture(const QImage &picture)
    {
        m_picture = picture;
        update();
    }

protected:
    void paintEvent(QPaintEvent *) override
    {
        QPainter painter(this);
        if (m_picture.isNull()) {
            art::draw(painter, rect().adjusted(em(4), em(4), -em(4), -em(4)), art::dog(art::Mood::Sleepy));
            return;
        }
        const QImage fitted =
            m_picture.scaled(size() * devicePixelRatio(), Qt::KeepAspectRatio, Qt::SmoothTransformation);
        QRect box({}, fitted.size() / devicePixelRatio());
        box.moveCenter(rect().center());
        painter.drawImage(box, fitted);
        painter.setPen(Theme::of(palette()).line);
        painter.drawRect(box.adjusted(0, 0, -1, -1));
    }

private:
    QImage m_picture;
};

PartyPage::PartyPage(Desk &desk, Room &room, Library &library, FileDialogs &files, Settings &settings,
                     std::optional<Party> party)
    : m_desk(desk)
    , m_room(room)
    , m_library(library)
    , m_files(files)
    , m_settings(settings)
    , m_party(std::move(party))
    , m_poster(new Poster)
    , m_name(makeHeading({}, Face::Display, 2.2))
    , m_summary(makeNote({}, "partySummary"))
    , m_actions(makeActions())
{
    setObjectName("partyPage");
    setWindowTitle(tr("The party"));
    m_name->setObjectName("partyTitle");
    m_poster->setObjectName("poster");
    m_poster->setAccessibleName(Text::tr("The party’s picture"));
    m_poster->setMinimumSize(em(9), em(16));
    auto *panel = new Panel(makeColumn({m_name, m_summary, new LookAlikeButton(library), nullptr, m_actions}));
    panel->setMaximumWidth(em(30));
    QBoxLayout *page = makeRow({m_poster, panel});
    page->setStretch(0, 1);
    page->setStretch(1, 1);
    page->setSpacing(em());
    page->setContentsMargins(em(), em(0.6), em(), em(0.8));
    setLayout(page);
    connect(&library, &Library::listChanged, this, [this] {
        if (isVisible())
            reload();
    });
    findChild<Button *>("ceremony")->setFocus();
}

QWidget *PartyPage::makeActions()
{
    auto *actions = new QWidget;
    QBoxLayout *column = makeColumn({});
    actions->setLayout(column);
    const auto offer = [&](Button *button, const QString &detail, const std::function<void()> &act) {
        button->setDetail(detail);
        connect(button, &Button::clicked, this, act);
        column->addWidget(button);
    };
    offer(new Button("nameParty", tr("Name and dates…"), Qt::Key_N), tr("Name the party, or move its ends"), [this] {
        askAboutParty(this, m_library, m_recap.party, [self = QPointer(this)](const Party &kept) {
            if (self)
                self->m_party = kept;
        });
    });
    offer(new Button("savePicture", tr("Save the picture…"), Qt::Key_S), tr("Upright, for a phone"), [this] {
        m_files.askWhereToSave(Text::tr("Save the picture"), {Text::tr("PNG images"), "png"},
                               words::partyName(m_recap.party),
                               std::bind_front(show::savePicture, m_poster->picture()));
    });
    offer(new Button("copyPicture", tr("Copy the picture"), Qt::Key_C), tr("To paste into the group’s chat"), [this] {
        QGuiApplication::clipboard()->setImage(m_poster->picture());
        m_desk.say(tr("The picture is on the clipboard."));
    });
    offer(new Button("printParty", Text::tr("Print…"), Qt::Key_P), tr("The recap, and a certificate for each award"),
          [this] { m_desk.showPage(new printing::PrintPage(m_desk, m_recap, m_files, m_settings)); });
    offer((new Button("ceremony", tr("Start the closing ceremony")))->makePrimary(),
          tr("On the big screen and on every phone"),
          [this] { m_desk.showPage(new CeremonyPage(m_desk, m_room, m_recap)); });
    return actions;
}

void PartyPage::showEvent(QShowEvent *event)
{
    if (event->spontaneous())
        return;
    m_room.showElsewhere({.leadsToCeremony = true});
    reload();
}

void PartyPage::reload()
{
    Archive &archive = m_library.archive();
    const auto shown = m_party ? partyAsItIsNow(archive, *m_party) : latestParty(archive, m_room.clock().now());
    const Result<Recap> recap = shown.and_then(
        [&](const std::optional<Party> &party) { return party ? recapOf(archive, *party) : Result<Recap>(); });
    m_desk.check(recap);
    m_recap = recap.value_or(Recap());
    const bool played = m_recap.matches > 0;
    m_actions->setEnabled(played);
    findChild<LookAlikeButton *>()->follow(m_recap);
    m_name->setText(played ? words::partyName(m_recap.party) : tr("No party yet"));
    m_summary->setText(played ? words::days(m_recap.days) + '\n' + words::partyFigures(m_recap).join(" · ")
                              : tr("Finish a match, and its champion and awards will be here."));
    m_poster->setPicture(played ? show::recapPicture(m_recap) : QImage());
    m_poster->setAccessibleDescription(played ? words::recapText(m_recap) : QString());
}

} // namespace goodcard
