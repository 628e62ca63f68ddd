#include "ui/common/Theme.h"

#include "ui/platform/Desktop.h"
#include "ui/platform/Installation.h"

#include <QApplication>
#include <QFontDatabase>
#include <QFontMetrics>

namespace goodcard {

namespace {

constexpr auto displayFamily = "Quicksand";
constexpr auto markerFamily = "Comic Neue";

QFont fontOf(Face face)
{
    QFont font = QGuiApplication::font();
    const bool isBody = face == Face::Body;
    if (!isBody) {
        const QStringList standIns = font.families().size() > 1 ? font.families() : QStringList();
        font.setFamilies(QStringList(face == Face::Display ? displayFamily : markerFamily) + standIns);
    }
    // Also for the body, or a painter would fill these in from its widget's font.
    font.setBold(!isBody);
    // Large, bold letters gain nothing from hints, and working those out would slow the start.
    font.setHintingPreference(isBody ? QFont::PreferDefaultHinting : QFont::PreferNoHinting);
    return font;
}

} // namespace

const Theme &Theme::light()
{
    static const Theme theme{.isDark = false,
                             .background = 0xFBF4E6,
                             .surface = 0xFFFDF8,
                             .line = 0xD9C9AC,
                             .ink = 0x2B1D12,
                             .muted = 0x6D5B48,
                             .redInk = 0xB3301C,
                             .greenInk = 0x13722F,
                             .collar = 0xC23B25,
                             .onCollar = 0xFFFFFF,
                             .green = 0x2FBF5B,
                             .onGreen = 0x0B2412,
                             .tag = 0xF2C14E,
                             .onTag = 0x3A2414,
                             .card = 0xFFFFFF,
                             .onCard = 0x22201E};
    return theme;
}

const Theme &Theme::dark()
{
    static const Theme theme{.isDark = true,
                             .background = 0x1E1915,
                             .surface = 0x2B241E,
                             .line = 0x54473A,
                             .ink = 0xFBF4E6,
                             .muted = 0xBFAF99,
                             .redInk = 0xFF8A73,
                             .greenInk = 0x5FDC86,
                             .collar = 0xC8402A,
                             .onCollar = 0xFFFFFF,
                             .green = 0x2FBF5B,
                             .onGreen = 0x0B2412,
                             .tag = 0xF2C14E,
                             .onTag = 0x3A2414,
                             .card = 0xF3ECDD,
                             .onCard = 0x22201E};
    return theme;
}

const Theme &Theme::of(const QPalette &palette)
{
    return palette.color(QPalette::Window).lightness() < 128 ? dark() : light();
}

QPalette Theme::palette(GameKind game) const
{
    const bool goodBoy = game == GameKind::GoodBoy;
    QPalette palette(surface, background);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, ink);
        palette.setColor(QPalette::Disabled, role, muted);
    }
    palette.setColor(QPalette::Base, surface);
    palette.setColor(QPalette::AlternateBase, background);
    palette.setColor(QPalette::ToolTipBase, surface);
    palette.setColor(QPalette::PlaceholderText, muted);
    palette.setColor(QPalette::BrightText, redInk);
    palette.setColor(QPalette::Mid, line);
    palette.setColor(QPalette::Link, goodBoy ? redInk : greenInk);
    palette.setColor(QPalette::Highlight, goodBoy ? collar : green);
    palette.setColor(QPalette::HighlightedText, goodBoy ? onCollar : onGreen);
    return palette;
}

void useThemeFonts(QLocale::Language language)
{
    static bool loaded = false;
    for (const QString &path : loaded ? QStringList() : desktop::bundledFonts())
        QFontDatabase::addApplicationFont(path);
    loaded = true;
    // Unless the emoji font is named, Qt tries every installed font first, once for each size.
    // DejaVu has signs, and an Arabic whose lines are as high as the others'. Noto's are half as high again.
    QStringList families{"Noto Sans", desktop::emojiFamily(), "DejaVu Sans"};
    // For a font that names its stand-ins, Qt sorts all installed fonts at once, and not when a character is missing.
    static const bool systemKnowsThem = desktop::setStandIns({families.first(), displayFamily, markerFamily}, families);
    // Japanese draws some characters unlike Chinese. In other languages, the system knows best which a name is.
    if (language == QLocale::Japanese)
        families.append("Noto Sans CJK JP");
    else if (systemKnowsThem)
        families.resize(1);
    QFont font = QApplication::font();
    font.setFamilies(families);
    QApplication::setFont(font);
}

QFont scaledFont(QFont font, qreal scale)
{
    if (font.pointSizeF() > 0)
        font.setPointSizeF(font.pointSizeF() * scale);
    else
        font.setPixelSize(qRound(font.pixelSize() * scale));
    return font;
}

QFont scaledFont(Face face, qreal scale)
{
    return scaledFont(fontOf(face), scale);
}

QFont pixelFont(Face face, qreal pixels)
{
    QFont font = fontOf(face);
    font.setPixelSize(std::max(1, qRound(pixels)));
    return font;
}

int em(qreal lines)
{
    return qRound(QFontInfo(QGuiApplication::font()).pixelSize() * 1.25 * lines);
}

} // namespace goodcard
