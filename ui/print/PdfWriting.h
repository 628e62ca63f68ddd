#pragma once

#include "core/common/Result.h"
#include "ui/print/Document.h"

class QPagedPaintDevice;

namespace goodcard::printing {

Result<void> checkLength(const Document &document);

/// Draws the pages that the device's page ranges ask for, at their true size unless its paper is smaller.
/// False if the device fails.
bool drawPages(const Document &document, QPagedPaintDevice &device);

/// Holds no date and no random id, so the same pages give the same file.
QByteArray pdfOf(const Document &document);
/// Writes the whole file, or leaves `path` as it was.
Result<void> savePdf(const Document &document, const QString &path);

} // namespace goodcard::printing
