#pragma once

#include "base/files.h"

#include <QFile>

namespace earmark {

/// The most that the running process has had resident.
inline int peakMegabytes(qint64 processId)
{
    QFile status(QString("/proc/%1/status").arg(processId));
    openForReading(status);
    const QByteArray text = status.readAll();
    return text.mid(text.indexOf("VmHWM:")).simplified().split(' ').value(1).toInt() / 1024;
}

} // namespace earmark
