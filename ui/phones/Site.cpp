#include "ui/phones/Site.h"

#include "ui/common/Art.h"
#include "ui/common/Languages.h"
#include "ui/phones/GuestTranslator.h"
#include "ui/phones/PageTexts.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDirIterator>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QUrl>

namespace goodcard::phones {

namespace {

QByteArray compiledIn(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QByteArray cssColours(const Theme &theme)
{
    const std::initializer_list<std::pair<const char *, QColor>> colours{
        {"background", theme.background},
        {"surface", theme.surface},
        {"line", theme.line},
        {"ink", theme.ink},
        {"muted", theme.muted},
        {"red-ink", theme.redInk},
        {"green-ink", theme.greenInk},
        {"collar", theme.collar},
        {"on-collar", theme.onCollar},
        {"green", theme.green},
        {"on-green", theme.onGreen},
        {"tag", theme.tag},
        {"on-tag", theme.onTag},
        {"card", theme.card},
        {"on-card", theme.onCard},
    };
    QByteArray css = ":root{";
    for (const auto &[name, colour] : colours)
        css += "--" + QByteArray(name) + ':' + colour.name().toLatin1() + ';';
    return css + '}';
}

/// All drawings come at once: fetching one when it is dealt would tell the network, and fail while out of range.
QByteArray themeCss()
{
    QByteArray css =
        cssColours(Theme::light()) + "\n@media (prefers-color-scheme:dark){" + cssColours(Theme::dark()) + "}\n";
    for (size_t colour = 0; colour < bestcard::colourWords.size(); ++colour) {
        css += "[data-colour=" + QByteArray(bestcard::colourWords.at(colour))
            + "]{--hue:" + art::hue(bestcard::Colour(colour)).name().toLatin1() + "}\n";
    }
    for (QDirIterator files(":/drawings", {"*.svg"}, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        const QString path = files.next();
        css += "[data-drawing='" + path.section('/', 2).chopped(4).toLatin1() + "']{--drawing:url('data:image/svg+xml,"
            + compiledIn(path).simplified().toPercentEncoding(" \"<>=/:,()") + "')}\n";
    }
    return css;
}

/// Tells this program's page from another's. Its files are under this name, so a browser never mixes the two.
const QByteArray &edition()
{
    static const QByteArray name = [] {
        QCryptographicHash hash(QCryptographicHash::Sha256);
        hash.addData(QCoreApplication::applicationVersion().toUtf8() + themeCss());
        const QStringList files = QDir(":/web").entryList();
        for (const QString &file : files)
            hash.addData(compiledIn(":/web/" + file));
        return hash.result().toHex().left(12);
    }();
    return name;
}

/// The types in them are a tenth of the page, which a whole party loads at once over one Wi-Fi.
QByteArray withoutBlockComments(const QByteArray &source)
{
    static const QRegularExpression comment(R"(/\*.*?\*/)", QRegularExpression::DotMatchesEverythingOption);
    return QString::fromUtf8(source).remove(comment).toUtf8();
}

std::optional<File> asset(const QString &name)
{
    if (name == u"theme.css")
        return File{"text/css", themeCss()};
    if (name == u"icon.svg")
        return File{"image/svg+xml", compiledIn(":/drawings/goodcard.svg")};
    if (QFile::exists(":/web/" + name))
        return File{name.endsWith(u".js") ? "text/javascript" : "text/css",
                    withoutBlockComments(compiledIn(":/web/" + name))};
    return {};
}

QByteArray indexPage(const QByteArray &acceptedLanguages, GuestTranslator &translator)
{
    QStringList preferences;
    const QStringList ranges = QString::fromLatin1(acceptedLanguages.left(200)).split(',');
    for (const QString &range : ranges)
        preferences.append(range.section(';', 0, 0).trimmed());
    const QString language = bestLanguage(preferences);
    const GuestTranslator::Scope inTheirLanguage(translator, language);
    return compiledIn(":/web/index.html")
        .replace("{{edition}}", edition())
        .replace("{{language}}", language.toLatin1().replace('_', '-'))
        .replace("{{direction}}", QLocale().textDirection() == Qt::RightToLeft ? "rtl" : "ltr")
        .replace("{{noScript}}", noScriptText().toHtmlEscaped().toUtf8())
        .replace("{{texts}}", QJsonDocument(pageTexts()).toJson(QJsonDocument::Compact).replace('<', "\\u003c"));
}

} // namespace

std::optional<File> siteFile(const HttpHead &head, GuestTranslator &translator)
{
    static const QRegularExpression isRoom("\\A/[A-Za-z]{0,8}\\z"); // Right or wrong: only `hello` checks the code.
    static const QRegularExpression isAsset("\\A(?:/([0-9a-f]{12}))?/([a-z-]+\\.(?:js|css|svg))\\z");
    // So that the page opens while the laptop is away. It asks for the edition whenever it connects.
    constexpr auto cached = "Cache-Control: private, max-age=2592000, immutable";
    const QString path = QString::fromLatin1(head.target).section('?', 0, 0);
    if (path == u"/edition.txt")
        return File{"text/plain", edition()};
    if (isRoom.match(QUrl::fromPercentEncoding(path.toLatin1()).normalized(QString::NormalizationForm_KC)).hasMatch())
        return File{"text/html", indexPage(head.languages, translator), {cached, "Vary: Accept-Language"}};
    const QRegularExpressionMatch parts = isAsset.match(path);
    std::optional<File> file = parts.hasMatch() ? asset(parts.captured(2)) : std::nullopt;
    if (file && parts.captured(1).toLatin1() == edition())
        file->headers = {cached};
    return file;
}

} // namespace goodcard::phones
