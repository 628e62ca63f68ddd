#include "ui/records/BgStatsPage.h"

#include "core/common/Text.h"
#include "ui/common/Art.h"
#include "ui/common/Button.h"
#include "ui/common/QrCode.h"
#include "ui/common/Widgets.h"
#include "ui/common/Words.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QPainter>

namespace goodcard {

namespace {

/// As large as whole pixels a module allow: a play makes a dense code.
class PlayCode : public QWidget {
public:
    explicit PlayCode(const QString &link)
        : m_link(link)
    {
        setObjectName("code");
        setAccessibleName(RecordsText::tr("QR code for BG Stats"));
        setMinimumSize(qrCode(link).size() * 2);
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    }

protected:
    void paintEvent(QPaintEvent *) override
    {
        QImage shown = qrCode(m_link, int(std::min(width(), height()) * devicePixelRatio()));
        shown.setDevicePixelRatio(devicePixelRatio());
        QPainter(this).drawImage(rect().center() - QRect({}, shown.deviceIndependentSize().toSize()).center(), shown);
    }

private:
    QString m_link;
};

} // namespace

QWidget *makeBgStatsPage(Desk &desk, const Table &table)
{
    const QString link = table.bgStatsLink();
    const QImage code = qrCode(link);
    auto *copy = new Button("copyLink", RecordsText::tr("Copy the link"));
    QObject::connect(copy, &Button::clicked, &desk, [&desk, link] {
        QGuiApplication::clipboard()->setText(link);
        desk.say(RecordsText::tr("The link is on the clipboard."));
    });
    const QString advice = code.isNull()
        ? RecordsText::tr("This match has too many players for a QR code. Copy the link and open it on the phone.")
        : RecordsText::tr(
              "Scan the code with the camera of a phone that has the BG Stats app, and the play goes into its log.");
    auto *side = new QWidget;
    side->setFixedWidth(em(24));
    side->setLayout(makeColumn(
        {nullptr, new Picture(table.kind() == GameKind::GoodBoy ? art::dog(art::Mood::Winner) : "cards/crown", 7),
         makeHeading(words::winners(standingsOf(table.state().view)), faceOf(table.kind())), makeText(advice, "advice"),
         makeNote(
             RecordsText::tr("The link holds the names, the scores and the date. Opening it sends them to BG Stats; "
                             "Good Card itself sends nothing.")),
         copy->makePrimary(), nullptr}));

    auto *page = new QWidget;
    page->setObjectName("bgStatsPage");
    page->setWindowTitle(RecordsText::tr("Send to BG Stats"));
    QBoxLayout *row = code.isNull() ? makeRow({nullptr, side, nullptr}) : makeRow({new PlayCode(link), side});
    row->setContentsMargins(em(), em(0.7), em(3), em(0.7));
    page->setLayout(row);
    return page;
}

} // namespace goodcard
