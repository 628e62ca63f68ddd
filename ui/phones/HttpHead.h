#pragma once

#include <QByteArray>
#include <QString>

#include <optional>

namespace goodcard::phones {

struct HttpHead {
    /// An HTTP status, or none yet.
    enum Status { Incomplete = 0, Ok = 200, Malformed = 400, WrongMethod = 405, HasBody = 413, TooLong = 431 };
    Status status = Incomplete;
    bool wantsBody = true; ///< GET rather than HEAD.
    bool upgrade = false;
    QByteArray target;
    QByteArray host;
    QByteArray origin;
    QByteArray languages;
    std::optional<QByteArray> message; ///< The body of a POST.
};

/// The only targets that take a POST. The key of a connection follows.
inline constexpr QByteArrayView messagesTarget = "/messages/";

/// `/CODE/show` or `/CODE/show.jpg`.
struct ShowTarget {
    QString code;
    bool isPicture = false;
    QByteArray screen; ///< What a screen calls itself, if it wants only a picture that it has not had.
};

std::optional<ShowTarget> readShowTarget(const QByteArray &target);

/// Reads the request that `bytes` start with.
HttpHead readHttpHead(const QByteArray &bytes);

} // namespace goodcard::phones
