#pragma once

#include <QString>

#include <tl/expected.hpp>

namespace goodcard {

/// A value, or a translated sentence that names what went wrong.
template <class T> using Result = tl::expected<T, QString>;

inline tl::unexpected<QString> failure(const QString &cause)
{
    return tl::make_unexpected(cause);
}

} // namespace goodcard
