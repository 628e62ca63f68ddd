#pragma once

#include "core/common/Result.h"
#include "core/common/Roster.h"

#include <QDateTime>
#include <QJsonArray>
#include <QJsonValue>

#include <optional>
#include <span>

namespace goodcard {

/// A piece of a file, cut down to fit in a one-line message.
QString excerpt(const QString &text);

/// UTC, with milliseconds only where there are any.
QString isoTime(const QDateTime &time);

// How each kind of value is written in JSON. `key` is only for the message.
namespace codec {

QString notAList(QLatin1String key);
QString notAnObject(QLatin1String key);

struct Number {
    using Value = int;
    int min = 0;
    int max = 1'000'000;
    Result<int> read(const QJsonValue &json, QLatin1String key) const;
    static QJsonValue write(int value) { return value; }
};

struct SeatNumber {
    using Value = Seat;
    static Result<Seat> read(const QJsonValue &json, QLatin1String key);
    static QJsonValue write(Seat seat) { return seat + 1; }
};

struct Flag {
    using Value = bool;
    static Result<bool> read(const QJsonValue &json, QLatin1String key);
    static QJsonValue write(bool value) { return value; }
};

/// Trimmed.
struct String {
    using Value = QString;
    static Result<QString> read(const QJsonValue &json, QLatin1String key);
    static QJsonValue write(const QString &text) { return text.isNull() ? QJsonValue() : text; }
};

/// A null QDateTime is an absent time.
struct Time {
    using Value = QDateTime;
    static Result<QDateTime> read(const QJsonValue &json, QLatin1String key);
    static QJsonValue write(const QDateTime &time) { return time.isValid() ? isoTime(time) : QJsonValue(); }
};

Result<int> readWord(std::span<const char *const> words, const QJsonValue &json, QLatin1String key);

/// An enum, as the word at its index.
template <class Enum> struct Word {
    using Value = Enum;
    std::span<const char *const> words;
    Result<Enum> read(const QJsonValue &json, QLatin1String key) const
    {
        return readWord(words, json, key).map([](int index) { return Enum(index); });
    }
    QJsonValue write(Enum value) const { return QLatin1String(words[size_t(value)]); }
};

template <class Codec> struct Maybe {
    using Value = std::optional<typename Codec::Value>;
    Codec inner{};
    Result<Value> read(const QJsonValue &json, QLatin1String key) const
    {
        if (json.isNull())
            return Value();
        return inner.read(json, key).map([](const auto &value) { return Value(value); });
    }
    QJsonValue write(const Value &value) const { return value ? inner.write(*value) : QJsonValue(); }
};

template <class Codec> struct List {
    using Value = QList<typename Codec::Value>;
    Codec inner{};
    Result<Value> read(const QJsonValue &json, QLatin1String key) const
    {
        if (!json.isArray())
            return failure(notAList(key));
        Value values;
        const QJsonArray items = json.toArray();
        for (const auto item : items) {
            auto value = inner.read(item, key);
            if (!value)
                return failure(value.error());
            values.append(*value);
        }
        return values;
    }
    QJsonValue write(const Value &values) const
    {
        QJsonArray items;
        for (const auto &value : values)
            items.append(inner.write(value));
        return items;
    }
};

/// Like `Codec`, but the type's default value is left out of the file.
template <class Codec> struct UnlessEmpty : Codec {
    QJsonValue write(const typename Codec::Value &value) const
    {
        return value == typename Codec::Value() ? QJsonValue() : Codec::write(value);
    }
};

} // namespace codec
} // namespace goodcard
