#pragma once

#include <QFont>
#include <QWidgetList>

namespace goodcard {

/// Sizes the program's text by the window, and with it everything that is measured in `em`.
class Zoom {
public:
    Zoom();
    ~Zoom();
    Q_DISABLE_COPY_MOVE(Zoom)

    /// What `roots` hold has been measured already, and is scaled in place.
    void fit(QSize window, const QWidgetList &roots);

private:
    QFont m_unzoomed;
};

} // namespace goodcard
