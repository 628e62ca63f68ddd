#include "ui/phones/HttpHead.h"

#include "ui/phones/Limits.h"

#include <QRegularExpression>
#include <QUrl>
#include <QUrlQuery>

#include <boost/beast/http/empty_body.hpp>
#include <boost/beast/http/parser.hpp>

namespace goodcard::phones {

std::optional<ShowTarget> readShowTarget(const QByteArray &target)
{
    constexpr qsizetype longestName = 32;
    // As lenient as typing on a remote control calls for.
    static const QRegularExpression route(R"(\A/([^/?]+)/show(?:(\.jpg)|/)?(?:\?(.*))?\z)",
                                          QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch parts = route.match(QString::fromLatin1(target));
    if (!parts.hasMatch())
        return {};
    const QString code = QUrl::fromPercentEncoding(parts.captured(1).toLatin1());
    return ShowTarget{code.normalized(QString::NormalizationForm_KC).toUpper(), !parts.captured(2).isEmpty(),
                      QUrlQuery(parts.captured(3)).queryItemValue("screen").left(longestName).toUtf8()};
}

HttpHead readHttpHead(const QByteArray &bytes)
{
    namespace http = boost::beast::http;
    http::request_parser<http::empty_body> parser;
    parser.header_limit(limit::headBytes);
    parser.body_limit(limit::messageBytes);
    boost::beast::error_code error;
    const auto headSize = qsizetype(parser.put(
        boost::asio::const_buffer(bytes.constData(), size_t(std::min(bytes.size(), limit::headBytes))), error));
    if (error == http::error::need_more || error == http::error::header_limit)
        return {bytes.size() < limit::headBytes ? HttpHead::Incomplete : HttpHead::TooLong};
    if (error)
        return {error == http::error::body_limit ? HttpHead::HasBody : HttpHead::Malformed};

    const auto &request = parser.get();
    const auto copy = [](auto text) { return QByteArray(text.data(), qsizetype(text.size())); };
    const bool posts = request.method() == http::verb::post && copy(request.target()).startsWith(messagesTarget);
    const auto bodySize = parser.content_length().value_or(0);
    if (posts ? parser.chunked() || bodySize > limit::messageBytes : !parser.is_done())
        return {HttpHead::HasBody};
    if (!posts && request.method() != http::verb::get && request.method() != http::verb::head)
        return {HttpHead::WrongMethod};
    if (request.count(http::field::host) != 1 || request.count(http::field::origin) > 1)
        return {HttpHead::Malformed};
    if (bytes.size() < headSize + qsizetype(bodySize))
        return {HttpHead::Incomplete};
    return {.status = HttpHead::Ok,
            .wantsBody = request.method() == http::verb::get,
            .upgrade = parser.upgrade(),
            .target = copy(request.target()),
            .host = copy(request[http::field::host]),
            .origin = copy(request[http::field::origin]),
            .languages = copy(request[http::field::accept_language]),
            .message = posts ? std::optional(bytes.mid(headSize, qsizetype(bodySize))) : std::nullopt};
}

} // namespace goodcard::phones
