#include "app/cli/CommandLine.h"

#include "app/cli/Commands.h"
#include "core/archive/Output.h"
#include "core/common/Text.h"
#include "ui/common/Languages.h"
#include "ui/platform/Aside.h"
#include "ui/platform/Desktop.h"

#include <QApplication>
#include <QDir>
#include <QFile>

#include <span>

namespace goodcard::cli {

namespace {

enum class Needs { Nothing, Fonts, Display };

struct Command {
    QString name;
    Status (*run)(const Invocation &);
    int minOperands;
    int maxOperands;
    QStringList options; ///< Beside those that every command takes.
    Needs needs = Needs::Nothing;
};

Command commandNamed(const QString &name)
{
    const QList<Command> commands{
        {"score", score, 1, 1, {"json"}},
        {"import", importFiles, 1, std::numeric_limits<int>::max(), {}},
        {"list", list, 0, 0, {"json"}},
        {"export", exportMatch, 1, 1, {"format", "separator", "with-secrets"}},
        {"stats", stats, 0, 0, {"json"}},
        {"new", newMatch, 0, 1, {"players"}},
        {"backup", backUpArchive, 0, 0, {"o", "output"}},
        {"restore", restoreArchive, 1, 1, {}},
        {"recover", recoverArchive, 0, 0, {}},
        {"picture", picture, 1, 1, {"o", "output", "size", "at"}, Needs::Fonts},
        {"print", printPdf, 0, 1, {"o", "output", "paper", "kit", "fronts-only"}, Needs::Fonts},
        {"recap", recap, 0, 0, {"from", "to", "title", "json", "o", "output", "paper", "certificates"}, Needs::Fonts},
    };
    const auto found = std::ranges::find(commands, name, &Command::name);
    return found != commands.end() ? *found : Command{{}, openWindow, 0, 1, {"phones"}, Needs::Display};
}

void addOptions(QCommandLineParser &parser)
{
    parser.addOptions({{"data", {}, "DIR"},         {"lang", {}, "CODE"},
                       {{"h", "help"}, QString()},  {"version", QString()},
                       {"json", QString()},         {"format", {}, "FORMAT"},
                       {"separator", {}, "SIGN"},   {"players", {}, "FILE"},
                       {"with-secrets", QString()}, {{"o", "output"}, {}, "FILE"},
                       {"size", {}, "SIZE"},        {"at", {}, "TIME"},
                       {"paper", {}, "PAPER"},      {"kit", {}, "GAME"},
                       {"fronts-only", QString()},  {"from", {}, "TIME"},
                       {"to", {}, "TIME"},          {"title", {}, "TEXT"},
                       {"certificates", QString()}, {"phones", {}, "ADDRESS:PORT"}});
}

QString help()
{
    const QList<std::pair<const char *, QString>> lines{
        {"goodcard [FILE] [--phones ADDRESS:PORT]",
         CommandText::tr("Opens the window, on that match if one is given.")},
        {"goodcard new best-card|good-boy --players FILE", CommandText::tr("Writes a match file for a list of names.")},
        {"goodcard score FILE [--json]", CommandText::tr("Replays a match file and prints the standings.")},
        {"goodcard import FILE...", CommandText::tr("Adds matches to the archive and prints their ids.")},
        {"goodcard list [--json]", CommandText::tr("Lists the archive’s matches.")},
        {"goodcard export ID [--format json|csv] [--separator ';'] [--with-secrets]",
         CommandText::tr("Writes a match to standard output.")},
        {"goodcard stats [--json]", CommandText::tr("Prints the hall of fame.")},
        {"goodcard recap [--from TIME] [--to TIME] [--title TEXT] [--json]",
         CommandText::tr("Prints a party’s champion, awards and moments; by default, the latest party’s.")},
        {"goodcard recap ... -o OUT.png|OUT.pdf [--paper a4|letter] [--certificates]",
         CommandText::tr("Writes its picture, its recap page or its certificates.")},
        {"goodcard picture FILE -o OUT.png [--size 1920x1080] [--at TIME]",
         CommandText::tr("Draws what the projector shows.")},
        {"goodcard print FILE -o OUT.pdf [--paper a4|letter]", CommandText::tr("Writes a score sheet.")},
        {"goodcard print --kit best-card|good-boy -o OUT.pdf [--paper a4|letter] [--fronts-only]",
         CommandText::tr("Writes a print-and-play kit.")},
        {"goodcard backup -o FILE", CommandText::tr("Writes a backup of the archive.")},
        {"goodcard restore FILE", CommandText::tr("Adds a backup to the archive.")},
        {"goodcard recover", CommandText::tr("Rebuilds a damaged archive.")},
        {"--data DIR", CommandText::tr("Keeps the archive and the settings in that folder.")},
        {"--lang CODE", CommandText::tr("Chooses the language: %1.").arg(availableLanguages().join(", "))},
        {"--version", CommandText::tr("Prints the version.")},
    };
    QString text;
    for (const auto &[usage, meaning] : lines)
        text += QStringLiteral("%1\n    %2\n").arg(usage, meaning);
    return text;
}

std::unique_ptr<QCoreApplication> makeApplication(Needs needs, int &argc, char **argv)
{
    argc = 1; // Qt would take options such as --style for itself.
    if (needs == Needs::Nothing)
        return std::make_unique<QCoreApplication>(argc, argv);
    if (needs == Needs::Fonts) {
        desktop::prepareToDrawOnly();
        // Standard error is for refusals, and Qt remarks there on the lack of a desktop.
        qputenv("QT_LOGGING_RULES", "*.warning=false");
    } else {
        // While Qt connects to the display.
        static const std::jthread reading = desktop::runAside(desktop::readFontSettings);
    }
    return std::make_unique<QApplication>(argc, argv);
}

/// Tells a mistyped command from a match file, whether that is there or not.
bool looksLikeACommand(const QString &argument)
{
    return !argument.contains('.') && !QDir::fromNativeSeparators(argument).contains('/') && !QFile::exists(argument);
}

/// Empty if the arguments fit the command.
QString misuse(const Command &command, const QCommandLineParser &parser, const QStringList &operands)
{
    if (command.name.isEmpty() && !operands.isEmpty() && looksLikeACommand(operands.first()))
        return CommandText::tr("There is no command “%1”.").arg(operands.first());
    const QStringList given = parser.optionNames();
    for (const QString &option : given) {
        if (option != u"data" && option != u"lang" && !command.options.contains(option))
            return CommandText::tr("This command has no option “%1”.").arg(option);
    }
    if (operands.size() < command.minOperands && command.run == restoreArchive)
        return CommandText::tr("“restore” needs to be told which backup.");
    if (operands.size() < command.minOperands)
        return CommandText::tr("“%1” needs to be told which match.").arg(command.name);
    if (operands.size() > command.maxOperands)
        return CommandText::tr("“%1” is one argument too many.").arg(operands.at(command.maxOperands));
    if (parser.isSet("data") && parser.value("data").isEmpty())
        return CommandText::tr("--data needs a folder.");
    const QString language = parser.value("lang");
    if (parser.isSet("lang") && findLanguage(language).isEmpty())
        return CommandText::tr("There is no translation “%1”.").arg(language);
    return {};
}

Status runGuarded(const Command &command, const Invocation &call)
{
    const QString output = call.value("output");
    const Result<void> safe =
        output.isEmpty() ? Result<void>() : checkOutput(output, folder::archiveIn(call.dataFolder()));
    return safe ? command.run(call) : refuse(safe.error());
}

} // namespace

int run(int &argc, char **argv)
{
    QCoreApplication::setApplicationName("goodcard");
    QCoreApplication::setApplicationVersion(GOODCARD_VERSION);
    QStringList arguments;
    for (const char *argument : std::span(argv, argc))
        arguments.append(QString::fromLocal8Bit(argument));
    QCommandLineParser parser;
    addOptions(parser);
    const bool parsed = parser.parse(arguments);
    QStringList operands = parser.positionalArguments();
    const Command command = commandNamed(operands.value(0));
    if (!command.name.isEmpty())
        operands.removeFirst();

    const bool runs =
        parsed && !parser.isSet("help") && !parser.isSet("version") && misuse(command, parser, operands).isEmpty();
    // Only a terminal can name a file that is not there, and it may have no display to be told on.
    const bool fileMissing = runs && command.name.isEmpty() && !operands.isEmpty() && !QFile::exists(operands.first());
    const auto application = makeApplication(runs && !fileMissing ? command.needs : Needs::Nothing, argc, argv);
    const Invocation call(parser, operands);
    if (runs && !fileMissing && command.needs == Needs::Display)
        return command.run(call);

    const Language language(parser.value("lang"));
    if (fileMissing)
        return refuse(CommandText::tr("There is no file “%1”.").arg(operands.first()));
    if (runs)
        return runGuarded(command, call);
    if (!parsed)
        return wrongUsage(parser.errorText());
    if (parser.isSet("help"))
        return print(help().toUtf8());
    if (parser.isSet("version"))
        return print("goodcard " GOODCARD_VERSION "\n");
    return wrongUsage(misuse(command, parser, operands));
}

} // namespace goodcard::cli
