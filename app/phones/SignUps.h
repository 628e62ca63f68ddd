#pragma once

#include "app/phones/Request.h"

#include <QHash>
#include <QJsonObject>

namespace goodcard::phones {

/// Which phone has taken which name during set-up. The host edits the list meanwhile, so a phone holds a name and
/// its place among namesakes, not a line.
class SignUps {
public:
    enum Outcome { Listed, ToBeAdded, Taken };

    Outcome take(const QByteArray &token, const SignUp &wish, const QStringList &names, bool hasRoom);
    /// The phones, by their index in `names`.
    QHash<Seat, QByteArray> phonesIn(const QStringList &names) const;
    QJsonObject screen(const QByteArray &token, const QStringList &names) const;
    void clear() { m_names.clear(); }

private:
    QHash<QByteArray, std::pair<QString, int>> m_names;
};

} // namespace goodcard::phones
