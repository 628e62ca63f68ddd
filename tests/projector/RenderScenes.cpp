#include "tests/projector/Catalogue.h"
#include "tests/support/Rig.h"
#include "ui/projector/Pictures.h"
#include "ui/projector/Renderer.h"
#include "ui/projector/scenes/Scenes.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QPainter>

namespace {

using namespace goodcard;

QImage frameOf(const show::Scene &scene, const QSize &size, int momentMs)
{
    show::Ages ages = scene.beats();
    std::ranges::fill(ages, momentMs);
    QImage image(size, QImage::Format_RGB32);
    QPainter painter(&image);
    show::Renderer().paint(painter, size, scene, ages);
    return image;
}

Result<void> render(const test::Sample &sample, const QSize &size, const Theme &theme, const QDir &folder)
{
    const show::Scene scene = show::compose(sample.situation, size, theme);
    const QString stem = folder.filePath(QString::number(size.height()) + '-' + sample.name);
    Result<void> saved = show::savePicture(show::settled(scene, size), stem + ".png");
    if (saved && sample.momentMs > 0)
        return show::savePicture(frameOf(scene, size, sample.momentMs), stem + "-moving.png");
    return saved;
}

} // namespace

int main(int argc, char **argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    QCommandLineParser parser;
    parser.setApplicationDescription("Draws every scene of the show at 1024x768 and 1920x1080.");
    parser.addHelpOption();
    parser.addPositionalArgument("FOLDER", "Where the pictures go.");
    parser.addOptions({{"lang", "The language.", "CODE", "en"},
                       {"theme", "light or dark.", "THEME", "light"},
                       {"plain-names", "Ordinary names in place of awkward ones."},
                       {"only", "Only the pictures whose file names have this in them.", "TEXT"}});
    parser.process(application);
    const QString theme = parser.value("theme");
    if (parser.positionalArguments().size() != 1 || (theme != u"light" && theme != u"dark")
        || !availableLanguages().contains(parser.value("lang")))
        parser.showHelp(2);

    const Language language(parser.value("lang"));
    const QDir folder(parser.positionalArguments().first());
    folder.mkpath(".");
    for (const test::Sample &sample :
         test::catalogue(parser.isSet("plain-names") ? test::players(9) : test::awkwardNames())) {
        for (const QSize size : {QSize(1024, 768), QSize(1920, 1080)}) {
            if (!(QString::number(size.height()) + '-' + sample.name).contains(parser.value("only")))
                continue;
            if (const auto saved = render(sample, size, theme == u"dark" ? Theme::dark() : Theme::light(), folder);
                !saved) {
                qCritical("%s", qUtf8Printable(saved.error()));
                return 1;
            }
        }
    }
}
