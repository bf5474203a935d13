#pragma once

#include <QByteArrayList>
#include <QString>

namespace earmark {

/// Translates text that was put together in English, if one of the sources fits it. These are strings of QObject::tr(),
/// and the longest that fits is taken. What stands for their placeholders is kept, and so is a "PATH: " in front.
QString translateLate(const QString& english, const QByteArrayList& sources);

/// For fixed words of QObject::tr() that were read from a file.
QString translateStored(const QString& english);

/// For what the engine says, which has no Qt: its failures, and its descriptions of devices.
QString translateEngineText(const QString& english);

} // namespace earmark
