#pragma once

#include <QList>

class QObject;

/// All of the audio module: plays `samples` on the default device, if there is one, while `owner` lives.
extern "C" Q_DECL_EXPORT void goodcardPlay(const QList<qint16> &samples, qreal volume, QObject *owner);
