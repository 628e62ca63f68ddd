#include "core/common/Settings.h"

namespace goodcard {

Settings::Settings(const QString &path)
    : m_file(path, QSettings::IniFormat)
{
}

StoredSetUp Settings::setUp()
{
    m_file.beginGroup("set-up");
    StoredSetUp setUp{.isBestCard = m_file.value("game").toString() == u"best-card",
                      .choices = m_file.value("choices").toMap(),
                      .savedAt = m_file.value("saved").toLongLong()};
    constexpr int mostLines = 100; // The file may say anything.
    const int count = std::min(m_file.beginReadArray("lines"), mostLines);
    for (int row = 0; row < count; ++row) {
        m_file.setArrayIndex(row);
        setUp.lines.append({m_file.value("key").toInt(), m_file.value("name").toString(),
                            m_file.value("pickedId").toString(), m_file.value("pickedName").toString(),
                            m_file.value("phone").toByteArray(), m_file.value("addedByPhone").toBool(),
                            m_file.value("promised").toBool()});
    }
    m_file.endArray();
    m_file.endGroup();
    return setUp;
}

void Settings::setSetUp(const StoredSetUp &setUp)
{
    m_file.remove("set-up");
    m_file.beginGroup("set-up");
    m_file.setValue("game", setUp.isBestCard ? "best-card" : "good-boy");
    m_file.setValue("choices", setUp.choices);
    m_file.setValue("saved", setUp.savedAt);
    m_file.beginWriteArray("lines");
    for (int row = 0; row < setUp.lines.size(); ++row) {
        const StoredSetUp::Line &line = setUp.lines.at(row);
        m_file.setArrayIndex(row);
        m_file.setValue("key", line.key);
        m_file.setValue("name", line.name);
        m_file.setValue("pickedId", line.pickedId);
        m_file.setValue("pickedName", line.pickedName);
        m_file.setValue("phone", line.phone);
        m_file.setValue("addedByPhone", line.addedByGuest);
        m_file.setValue("promised", line.promised);
    }
    m_file.endArray();
    m_file.endGroup();
}

void Settings::saveAll()
{
    // QSettings writes only what has changed.
    const QStringList keys = m_file.allKeys();
    for (const QString &key : keys)
        m_file.setValue(key, m_file.value(key));
}

} // namespace goodcard
