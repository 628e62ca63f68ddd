#pragma once

#include "core/common/Alarm.h"

#include <QWidget>

namespace goodcard {

/// Tells a private page when to cover itself: on blur, after 15 idle seconds, on wake and on a display change.
class PrivacyGuard : public QObject {
    Q_OBJECT
public:
    static constexpr std::chrono::seconds idleLimit{15};

    /// Watches for as long as it lives. Make it with the private page, as its child.
    /// With a `grace`, idling first brings `idling`, and `cover` that much later.
    PrivacyGuard(const Clock &clock, QWidget *page, std::chrono::seconds grace = {});

signals:
    void cover();
    /// False once there is a key or a click again.
    void idling(bool idling);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void noteActivity();

    QWidget *m_page;
    const Clock &m_clock;
    QDateTime m_activeAt;
    std::chrono::seconds m_grace;
    Alarm m_idle;
    Alarm m_warning;
};

} // namespace goodcard
