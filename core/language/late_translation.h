#pragma once

#include <QByteArrayList>
#include <QString>

namespace earmark {

/// Translates text that was put together in English, if one of the sources fits it. These are strings of QObject::tr(),
/// and the longest that fits is taken. A "PATH: " in front is kept, and so is what stands for the placeholders,
/// but for a cause at the end that fits another source.
QString translateLate(const QString& english, const QByteArrayList& sources);

/// For fixed words of QObject::tr() that were read from a file.
QString translateStored(const QString& english);

/// For what the engine says, which has no Qt: its failures, and its descriptions of devices.
QString translateEngineText(const QString& english);

} // namespace earmark
