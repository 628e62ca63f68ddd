#pragma once

#include <QJsonArray>
#include <QJsonDocument>

// What the window and goodcard_audio say to each other, as one line of JSON each.
namespace goodcard::desktop {

enum class VoiceState { Ready, NoEngine, NoVoice, CannotRead };

struct AudioOrder {
    enum Kind { Play, KeepStream, ReleaseStream, CheckVoice, Say, StopSaying };

    Kind kind = Play;
    int sound = 0;
    qreal volume = 0; ///< From 0 to 1.
    QString language;
    QString text;
    int number = 0;

    bool isForVoice() const { return kind == CheckVoice || kind == Say || kind == StopSaying; }

    QByteArray toLine() const
    {
        const QJsonArray fields{int(kind), sound, volume, language, text, number};
        return QJsonDocument(fields).toJson(QJsonDocument::Compact) + '\n';
    }

    static AudioOrder fromLine(const QByteArray &line)
    {
        const QJsonArray fields = QJsonDocument::fromJson(line).array();
        return {.kind = Kind(fields.at(0).toInt()),
                .sound = fields.at(1).toInt(),
                .volume = fields.at(2).toDouble(),
                .language = fields.at(3).toString(),
                .text = fields.at(4).toString(),
                .number = fields.at(5).toInt()};
    }
};

/// Each order gets one, once it has been carried out.
struct AudioAnswer {
    int number = 0; ///< 0 for a line that is no answer, such as a library's chatter.
    VoiceState voice = VoiceState::Ready;

    QByteArray toLine() const
    {
        return QJsonDocument(QJsonArray{number, int(voice)}).toJson(QJsonDocument::Compact) + '\n';
    }

    static AudioAnswer fromLine(const QByteArray &line)
    {
        const QJsonArray fields = QJsonDocument::fromJson(line).array();
        return {fields.at(0).toInt(), VoiceState(fields.at(1).toInt())};
    }
};

} // namespace goodcard::desktop
