#include "audio/audio_limits.h"

#include "base/error.h"

#include <QObject>

namespace earmark {

void requireWithinLimits(const QString& path, int sampleRate, int channels)
{
    if (!isUsableRate(sampleRate))
        throw Error(path, QObject::tr("has a sample rate of %1 Hz, outside the limits of %2 to %3 Hz")
                              .arg(sampleRate)
                              .arg(minimumSampleRate)
                              .arg(maximumSampleRate));
    if (channels < 1 || channels > maximumChannels)
        throw Error(path,
                    QObject::tr("has %1 channels, outside the limits of 1 to %2").arg(channels).arg(maximumChannels));
}

} // namespace earmark
