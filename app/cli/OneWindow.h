#pragma once

#include "core/common/Result.h"

#include <QLocalServer>

#include <functional>
#include <optional>

namespace goodcard::cli {

/// What a start of the window was asked for.
struct Errand {
    QStringList files; ///< Absolute paths.
    QString phones; ///< The value of --phones, if any.
};

/// A data folder has one window. A second start hands its errand to the first.
class OneWindow {
public:
    explicit OneWindow(const QString &folder);

    /// What the first window says that this start should print. Nothing if there is none, and then this is the first.
    std::optional<Result<QString>> handOver(const Errand &errand);
    /// Runs the errands of later starts, also of those that are waiting already.
    void serve(const std::function<Result<QString>(const Errand &)> &run);

private:
    std::optional<Result<QString>> ask(const Errand &errand) const;

    QString m_name;
    QLocalServer m_server;
};

} // namespace goodcard::cli
