#pragma once

#include "core/common/Settings.h"
#include "ui/common/FileDialogs.h"
#include "ui/common/Languages.h"
#include "ui/phones/PhoneService.h"
#include "ui/window/MainWindow.h"

namespace goodcard {

/// The window with all of its features, in the chosen language and theme. Another language builds it anew.
class Companion : public QObject {
    Q_OBJECT
public:
    /// `language` overrides the settings until they choose another.
    explicit Companion(const Services &services, const QString &language = {});
    ~Companion() override;
    Q_DISABLE_COPY_MOVE(Companion)

    MainWindow &window() { return *m_window; }
    Desk &desk() { return m_window->desk(); }
    Room &room() { return *m_room; }
    show::Feed &feed() { return *m_feed; }
    phones::PhoneService &phones() { return *m_phones; }

private:
    void build(const QString &language);
    void applyTheme();

    Services m_services;
    bool m_systemIsDark;
    std::unique_ptr<Language> m_language;
    std::unique_ptr<Room> m_room;
    std::unique_ptr<FileDialogs> m_files;
    std::unique_ptr<show::Feed> m_feed;
    std::unique_ptr<MainWindow> m_window;
    phones::PhoneService *m_phones = nullptr;
};

} // namespace goodcard
