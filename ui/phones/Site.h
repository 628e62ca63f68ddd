#pragma once

#include "ui/phones/HttpHead.h"

#include <QByteArrayList>

#include <optional>

namespace goodcard::phones {

class GuestTranslator;

inline constexpr auto neverCached = "Cache-Control: no-store";

struct File {
    QByteArray type;
    QByteArray body;
    QByteArrayList headers{neverCached};
};

/// The compiled-in page in the visitor's language, or one of its files. None of them says anything of a match.
std::optional<File> siteFile(const HttpHead &head, GuestTranslator &translator);

} // namespace goodcard::phones
