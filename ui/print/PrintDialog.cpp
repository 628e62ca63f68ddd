#include "ui/print/PrintDialog.h"

#include "core/common/Text.h"
#include "ui/common/Words.h"
#include "ui/print/PdfWriting.h"

#include <QPrintDialog>
#include <QPrinter>
#include <QPrinterInfo>

namespace goodcard::printing {

namespace {

Result<void> printOn(QPrinter &printer, const Document &document)
{
    printer.setPageOrientation(QPageLayout::Portrait);
    printer.setFullPage(true);
    if (!printer.isValid() || !drawPages(document, printer) || printer.printerState() == QPrinter::Error) {
        return failure(Text::tr("The printer %1 did not take the pages. Check it, or save a PDF instead.")
                           .arg(words::isolated(printer.printerName())));
    }
    return {};
}

} // namespace

void askToPrint(Desk &desk, Paper paper, const std::function<Document(Paper)> &make)
{
    if (QPrinterInfo::availablePrinterNames().isEmpty()) {
        desk.fail(Text::tr("No printer is set up on this computer. Save a PDF instead."));
        return;
    }
    const Document document = make(paper);
    const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
    printer->setDocName(document.title);
    printer->setPageSize(pageSizeOf(paper));
    printer->setDuplex(document.twoSided ? QPrinter::DuplexLongSide : QPrinter::DuplexNone);

    auto *dialog = new QPrintDialog(printer.get(), desk.window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    // Its way of writing a file can leave half of one.
    dialog->setOption(QAbstractPrintDialog::PrintToFile, false);
    dialog->setMinMax(1, int(document.pages.size()));
    QObject::connect(dialog, &QDialog::accepted, dialog, [&desk, printer, make] {
        const bool letter = printer->pageLayout().pageSize().id() == QPageSize::Letter;
        if (desk.check(printOn(*printer, make(letter ? Paper::Letter : Paper::A4))))
            desk.say(Text::tr("Sent to the printer %1.").arg(words::isolated(printer->printerName())));
    });
    dialog->QDialog::open();
}

} // namespace goodcard::printing
