#include "ui/print/PrintDialog.h"

#include "core/common/Text.h"
#include "ui/common/Words.h"
#include "ui/print/PdfWriting.h"

#include <QLibrary>
#include <QPrintDialog>
#include <QPrintEngine>
#include <QPrinter>
#include <QPrinterInfo>

namespace goodcard::printing {

namespace {

/// Qt's dialog hands typed page ranges to CUPS as well, which would then pick from the pages that were picked already.
/// False if what was typed is no ranges.
bool keepRangesFromCups(QPrinter &printer)
{
    constexpr auto cupsOptions = QPrintEngine::PrintEnginePropertyKey(0xfe00); // Names and values in turn.
    QStringList options = printer.printEngine()->property(cupsOptions).toStringList();
    const qsizetype place = options.indexOf("page-ranges");
    if (place < 0)
        return true;
    printer.setPageRanges(QPageRanges::fromString(options.value(place + 1)));
    options.remove(place, 2);
    printer.printEngine()->setProperty(cupsOptions, options);
    return !printer.pageRanges().isEmpty();
}

/// Qt does not look at the answer to a job. CUPS, which its print plugin has loaded, remembers it for this thread.
bool cupsRefused()
{
    constexpr int firstErrorStatus = 0x0400;
    const auto lastError = reinterpret_cast<int (*)()>(QLibrary::resolve("cups", 2, "cupsLastError"));
    return lastError && lastError() >= firstErrorStatus;
}

Result<void> printOn(QPrinter &printer, const Document &document)
{
    printer.setPageOrientation(QPageLayout::Portrait);
    printer.setFullPage(true);
    if (!keepRangesFromCups(printer))
        return failure(PaperText::tr("Nothing was printed. Give the pages like this: 1-3,5"));
    if (printer.pageRanges().firstPage() > document.pages.size())
        return failure(PaperText::tr("There are only %n page(s).", nullptr, int(document.pages.size())));
    if (!printer.isValid() || !drawPages(document, printer) || printer.printerState() == QPrinter::Error
        || cupsRefused()) {
        return failure(PaperText::tr("The printer %1 did not take the pages. Check it, or save a PDF instead.")
                           .arg(isolated(printer.printerName())));
    }
    return {};
}

} // namespace

void askToPrint(Desk &desk, Paper paper, const std::function<Document(Paper)> &make)
{
    if (QPrinterInfo::availablePrinterNames().isEmpty()) {
        desk.fail(PaperText::tr("No printer is set up on this computer. Save a PDF instead."));
        return;
    }
    const Document document = make(paper);
    if (!desk.check(checkLength(document)))
        return;
    const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
    printer->setDocName(document.title);
    printer->setPageSize(pageSizeOf(paper));
    printer->setDuplex(document.twoSided ? QPrinter::DuplexLongSide : QPrinter::DuplexNone);
    // Qt 6.4's dialog refuses any typed ranges unless the printer has some already.
    printer->setFromTo(1, int(document.pages.size()));

    auto *dialog = new QPrintDialog(printer.get(), desk.window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    // Its way of writing a file can leave half of one.
    dialog->setOption(QAbstractPrintDialog::PrintToFile, false);
    dialog->setMinMax(1, int(document.pages.size()));
    QObject::connect(dialog, &QDialog::accepted, dialog, [&desk, printer, make] {
        const bool letter = printer->pageLayout().pageSize().id() == QPageSize::Letter;
        if (desk.check(printOn(*printer, make(letter ? Paper::Letter : Paper::A4))))
            desk.say(PaperText::tr("Sent to the printer %1.").arg(isolated(printer->printerName())));
    });
    dialog->QDialog::open();
}

} // namespace goodcard::printing
