#include "ui/records/BgStatsPage.h"

#include "core/common/Text.h"
#include "core/match/BgStats.h"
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
    explicit PlayCode(const QImage &code)
        : m_code(code)
    {
        setObjectName("code");
        setAccessibleName(Text::tr("QR code for BG Stats"));
        setMinimumSize(code.size() * 2);
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    }

protected:
    void paintEvent(QPaintEvent *) override
    {
        const qreal ratio = devicePixelRatio();
        const int scale = std::max(1, int(std::min(width(), height()) * ratio) / m_code.width());
        QImage shown = m_code.scaled(m_code.size() * scale);
        shown.setDevicePixelRatio(ratio);
        QRect box({}, shown.deviceIndependentSize().toSize());
        box.moveCenter(rect().center());
        QPainter(this).drawImage(box.topLeft(), shown);
    }

private:
    QImage m_code;
};

} // namespace

QWidget *makeBgStatsPage(Desk &desk)
{
    const Match &match = *desk.match();
    const QString link = bgStatsLink(match, desk.clock().now());
    const QImage code = qrCode(link);
    auto *copy = new Button("copyLink", Text::tr("Copy the link"));
    QObject::connect(copy, &Button::clicked, &desk, [&desk, link] {
        QGuiApplication::clipboard()->setText(link);
        desk.say(Text::tr("The link is on the clipboard."));
    });
    const QString advice = code.isNull()
        ? Text::tr("This match has too many players for a QR code. Copy the link and open it on the phone.")
        : Text::tr(
              "Scan the code with the camera of a phone that has the BG Stats app, and the play goes into its log.");
    auto *side = new QWidget;
    side->setFixedWidth(em(24));
    side->setLayout(makeColumn(
        {nullptr, new Picture(match.kind() == GameKind::GoodBoy ? art::dog(art::Mood::Winner) : "cards/crown", 7),
         makeHeading(words::winners(standingsOf(match.publicView())), faceOf(match.kind())), makeText(advice, "advice"),
         makeNote(Text::tr("The link holds the names, the scores and the date. Opening it sends them to BG Stats; "
                           "Good Card itself sends nothing.")),
         copy->makePrimary(), nullptr}));

    auto *page = new QWidget;
    page->setObjectName("bgStatsPage");
    page->setWindowTitle(Text::tr("Send to BG Stats"));
    QBoxLayout *row = code.isNull() ? makeRow({nullptr, side, nullptr}) : makeRow({new PlayCode(code), side});
    row->setContentsMargins(em(), em(0.7), em(3), em(0.7));
    page->setLayout(row);
    return page;
}

} // namespace goodcard
