#pragma once

#include <QJsonObject>

namespace goodcard::phones {

/// What the page says by itself, also while the laptop is out of reach. Sentences about a match come with its view.
QJsonObject pageTexts();
QString noScriptText();

} // namespace goodcard::phones
