#pragma once

#include "timeline_fixture.h"

#include "audio/audio_info.h"

namespace earmark::test {

/// Faint noise with a tone, by default at a quarter of the sample rate.
inline std::vector<float> noiseWithCall(int rate, double seconds, SecondSpan call, double hertz = 0)
{
    auto samples = noise(std::llround(seconds * rate), 0.003);
    std::ranges::copy(sine(rate, call.length(), hertz > 0 ? hertz : rate / 4.0, 0.3),
                      samples.begin() + qRound(call.start * rate));
    return samples;
}

template <typename Store>
bool settles(const Store& store)
{
    return QTest::qWaitFor([&] { return !store.isWorking(); }, 120'000);
}

/// Adds the file to the project, as another process does, and shows it.
inline void showFile(Timeline& t, const QString& path)
{
    const AudioInfo info = probeAudio(path);
    const Id id = Project::open(t.projectPath)
                      .saveRecording({.name = QFileInfo(path).fileName(),
                                      .path = path,
                                      .fingerprint = info.fingerprint,
                                      .sampleRate = info.sampleRate,
                                      .channels = info.channels,
                                      .length = info.length});
    t.document.refresh();
    t.document.showRecording(id);
}

/// Once all its tiles are there.
inline QImage spectrogramOf(const Timeline& t)
{
    t.spectrogram->grab();
    return settles(t.state().tiles) ? t.spectrogram->grab().toImage() : QImage();
}

/// Of the spectrogram, within two pixels of the point. The default frequency is a quarter of the sample rate.
inline int lightnessAt(const Timeline& t, std::int64_t sample, double hertz = 0)
{
    const FrequencyAxis& axis = t.state().frequencies;
    const int y = qRound(axis.positionOf(hertz > 0 ? hertz : axis.highest() / 2) * t.spectrogram->height());
    const QRect near = QRect(t.spectrogram->pointAt(sample).x() - 2, y - 2, 5, 5) & t.spectrogram->timeArea();
    const QImage image = spectrogramOf(t).copy(near);
    int lightest = 0;
    for (int row = 0; row < image.height(); ++row) {
        for (int x = 0; x < image.width(); ++x)
            lightest = std::max(lightest, qGray(image.pixel(x, row)));
    }
    return lightest;
}

/// How far the waveform reaches from its middle within some pixels of the sample, as a part of the room that it has.
inline double waveHeightAt(const Timeline& t, std::int64_t sample, int pixels = 2)
{
    auto* waveform = t.panel->findChild<Track*>("waveform");
    waveform->grab();
    const int centre = waveform->pointAt(sample).x();
    const auto isThere = [&] {
        const SampleSpan painted = t.state().viewport.painted();
        const PeakPyramid& best = t.state().peaks.bestFor(painted);
        return best.covers(painted) && best.level() <= zoomLevelFor(t.state().viewport.samplesPerPixel());
    };
    if (!QTest::qWaitFor(isThere, 120'000))
        return -1;
    const QRect near = QRect(centre - pixels, 0, 2 * pixels + 1, waveform->height() - 1) & waveform->timeArea();
    const QImage image = waveform->grab(near).toImage();
    const double middle = image.height() / 2.0;
    double height = 0;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            if (image.pixelColor(x, y) != waveform->palette().color(QPalette::Base))
                height = std::max(height, std::abs(y - middle) / middle);
        }
    }
    return height;
}

} // namespace earmark::test
