#pragma once

#include "core/common/Codecs.h"

#include <QJsonObject>
#include <QVarLengthArray>

namespace goodcard {

/// Reads or writes one JSON object. A struct lists its fields once, so the two directions cannot drift apart.
class Fields {
public:
    /// For writing.
    Fields() = default;
    /// For reading. Keys match in any letter case.
    explicit Fields(QJsonObject source);

    template <class T, class Codec> void required(const char *key, T &value, const Codec &codec)
    {
        if (!transfer(key, value, codec))
            reportMissing(key);
    }

    /// Leaves `value` alone if the key is absent or null. A value that encodes as null is not written.
    template <class T, class Codec> void optional(const char *key, T &value, const Codec &codec)
    {
        transfer(key, value, codec);
    }

    /// After reading: refuses a key that no field asked for, since a misspelt rule would silently change the game.
    void refuseUnknownKeys();

    /// The first thing that was wrong, or empty.
    const QString &error() const { return m_error; }
    const QJsonObject &object() const { return m_object; }

private:
    template <class T, class Codec> bool transfer(const char *key, T &value, const Codec &codec)
    {
        if (!m_reading) {
            if (const QJsonValue json = codec.write(value); !json.isNull())
                m_object.insert(QLatin1String(key), json);
            return true;
        }
        const QJsonValue json = lookUp(key);
        if (json.isUndefined() || json.isNull())
            return false;
        if (auto read = codec.read(json, QLatin1String(key)))
            value = std::move(*read);
        else
            report(read.error());
        return true;
    }

    QJsonValue lookUp(const char *key);
    void report(const QString &cause);
    void reportMissing(const char *key);

    QJsonObject m_object;
    QVarLengthArray<const char *, 8> m_asked;
    QString m_error;
    bool m_reading = false;
};

namespace codec {

/// A nested object, for a struct with a `fields` function.
template <class T> struct Object {
    using Value = T;
    Result<T> read(const QJsonValue &json, QLatin1String key) const
    {
        if (!json.isObject())
            return failure(notAnObject(key));
        Fields reader(json.toObject());
        T value;
        value.fields(reader);
        reader.refuseUnknownKeys();
        if (!reader.error().isEmpty())
            return failure(reader.error());
        return value;
    }
    QJsonValue write(T value) const
    {
        Fields writer;
        value.fields(writer);
        return writer.object();
    }
};

} // namespace codec
} // namespace goodcard
