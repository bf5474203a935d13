#pragma once

#include "audio/wav_writer.h"
#include "support/collecting_reporter.h"
#include "support/signals.h"
#include "teaching/sound_index.h"
#include "workflows/recording_files.h"

#include <QTemporaryDir>

#include <cmath>
#include <numbers>

namespace earmark::test {

/// A tone that glides from one frequency to another.
struct Glide {
    SecondSpan time;
    double fromHertz = 0;
    double toHertz = 0;
    double amplitude = 0.1;
};

/// A project of glides over noise, indexed by its spectrum. Ids count from 1 in the order of adding.
class SoundProject {
public:
    QString at(const QString& name) const { return m_folder.filePath(name); }

    Recording add(int sampleRate, double seconds, const std::vector<Glide>& glides, double noiseAmplitude = 0.003)
    {
        std::vector<float> samples = noise(std::llround(seconds * sampleRate), noiseAmplitude, ++m_count);
        for (const Glide& glide : glides) {
            const std::int64_t first = std::llround(glide.time.start * sampleRate);
            const double length = glide.time.length() * sampleRate;
            double phase = 0;
            for (int index = 0; index < length; ++index) {
                phase += 2 * std::numbers::pi * std::lerp(glide.fromHertz, glide.toHertz, index / length) / sampleRate;
                const double fade = std::min(1.0, 20 * std::min<double>(index, length - index) / length);
                samples.at(first + index) += static_cast<float>(glide.amplitude * fade * std::sin(phase));
            }
        }
        const QString path = at(QString("r%1.wav").arg(m_count));
        writeWav(path, samples, sampleRate);
        addRecordings(project.path(), {path}, {}, reporter);
        Recording recording = project.recordings().back();
        buildIndex({recording}, {}, {}, reporter);
        return recording;
    }

private:
    QTemporaryDir m_folder;
    unsigned m_count = 0;

public:
    Project project = Project::openOrCreate(at("p.earmark"));
    CollectingReporter reporter;
};

} // namespace earmark::test
