#include "tests/fuzz/Fuzz.h"
#include "ui/phones/HttpHead.h"
#include "ui/phones/Limits.h"
#include "ui/phones/Request.h"

namespace {

using namespace goodcard::phones;

void require(bool kept, const char *promise)
{
    if (!kept)
        qFatal("Broken promise: %s", promise);
}

void checkMessage(const QByteArray &bytes)
{
    const std::optional<Request> request = readRequest(bytes);
    if (!request)
        return;
    require(bytes.size() <= limit::messageBytes && request->id.size() <= 32, "a message is small");
    if (const auto *hello = std::get_if<Hello>(&request->what))
        require(QByteArray::fromHex(hello->token).size() == 16, "a token has 128 bits");
    if (std::holds_alternative<Unknown>(request->what))
        require(!request->id.isEmpty(), "an unknown request can be answered");
    if (const auto *claim = std::get_if<Claim>(&request->what))
        require(claim->seat >= 0, "a seat is not negative");
    if (const auto *entry = std::get_if<Entry>(&request->what)) {
        require(entry->other >= 0 && !request->id.isEmpty(), "an entry names a seat and can be told from a repeat");
        require(QDateTime::fromString(entry->when.toString(Qt::ISODateWithMs), Qt::ISODate) == entry->when,
                "an entry's time can be stored");
    }
}

void checkHead(const QByteArray &bytes)
{
    const HttpHead head = readHttpHead(bytes);
    require(head.status != HttpHead::Incomplete || bytes.size() < limit::requestBytes, "a request has an end");
    require(head.message.value_or(QByteArray()).size() <= limit::messageBytes, "a posted message is small");
    require(!head.host.contains('\n') && !head.host.contains('\r'), "a host cannot add a line to the response");
}

} // namespace

/// Both readers get every input, as they would from a client that speaks the wrong protocol.
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const QByteArray bytes(reinterpret_cast<const char *>(data), qsizetype(size));
    checkMessage(bytes);
    checkHead(bytes);
    return 0;
}
