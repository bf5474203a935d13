#include "base/error.h"
#include "spectral/log_mel.h"
#include "spectral/spectrogram.h"
#include "support/signals.h"
#include "support/test_support.h"

#include <complex>
#include <future>
#include <numbers>

using namespace earmark;
using namespace earmark::test;

namespace {

constexpr MelSettings paper = {44100, 2205, 40, 40};

/// Reads a signal that begins at the given sample, with zeros around it.
SampleReader readerOf(const std::vector<float>& signal, std::int64_t signalStart = 0)
{
    return [&signal, signalStart](std::int64_t start, std::span<float> samples) {
        std::int64_t index = start - signalStart;
        for (float& sample : samples) {
            sample = index >= 0 && index < std::ssize(signal) ? signal[index] : 0;
            ++index;
        }
    };
}

std::vector<float> featuresOf(const MelSettings& settings, FrameSpan frames, const SampleReader& read)
{
    const LogMel logMel(settings);
    std::vector<float> samples(logMel.samplesFor(frames).length());
    read(logMel.samplesFor(frames).start, samples);
    std::vector<float> features(frames.length() * settings.bands);
    logMel.compute(frames, samples, features);
    return features;
}

std::vector<double> naivePower(const SampleReader& read, std::int64_t start, int length)
{
    std::vector<float> frame(length);
    read(start, frame);
    const double step = 2 * std::numbers::pi / length;
    std::vector<double> power;
    for (int bin = 0; bin <= length / 2; ++bin) {
        std::complex<double> sum;
        for (int index = 0; index < length; ++index)
            sum += frame[index] * (0.5 - 0.5 * std::cos(step * index)) * std::polar(1.0, -step * index * bin);
        power.push_back(std::norm(sum) / std::pow(length / 4.0, 2));
    }
    return power;
}

std::vector<float> naiveFeatures(const MelSettings& settings, std::int64_t frame, const SampleReader& read)
{
    const double centre = (static_cast<double>(frame) + 0.5) * settings.sampleRate / settings.frameRate;
    const auto power =
        naivePower(read, std::llround(std::floor(centre + 0.5)) - settings.windowLength / 2, settings.windowLength);
    const double topMel = 15 + 27 * std::log(settings.sampleRate / 2000.0) / std::log(6.4);
    const auto corner = [&](int index) {
        const double mel = topMel * index / (settings.bands + 1);
        return mel < 15 ? mel * 200 / 3 : 1000 * std::pow(6.4, (mel - 15) / 27);
    };
    std::vector<float> features;
    for (int band = 0; band < settings.bands; ++band) {
        double sum = 0;
        for (int bin = 0; bin < std::ssize(power); ++bin) {
            const double hertz = static_cast<double>(bin) * settings.sampleRate / settings.windowLength;
            const double rising = (hertz - corner(band)) / (corner(band + 1) - corner(band));
            const double falling = (corner(band + 2) - hertz) / (corner(band + 2) - corner(band + 1));
            sum += power[bin] * std::max(0.0, std::min(rising, falling));
        }
        features.push_back(static_cast<float>(std::clamp(10 * std::log10(sum), -100.0, 0.0) / 50 + 1));
    }
    return features;
}

} // namespace

class SpectralTest : public QObject {
    Q_OBJECT

private slots:
    void logMelMatchesTheFormulas()
    {
        const auto signal = noise(9000, 0.5);
        // Windows of three coprime factors, of two, a prime, and even; the last settings have empty bands.
        for (const MelSettings& settings :
             {paper, {22050, 551, 100, 64}, {8000, 401, 30, 20}, {32000, 800, 80, 96}, {16000, 64, 50, 128}}) {
            for (const std::int64_t frame : {-1, 0, 5}) {
                const auto features = featuresOf(settings, {frame, frame + 1}, readerOf(signal));
                VERIFY_NEAR(largestDifference(features, naiveFeatures(settings, frame, readerOf(signal))), 0, 1e-4);
            }
        }
    }

    void framesCoverEverySample()
    {
        const LogMel logMel(paper);
        QCOMPARE(logMel.frameCount(0), 0);
        QCOMPARE(logMel.frameCount(1), 1);
        QCOMPARE(logMel.frameCount(2205), 2);
        QCOMPARE(logMel.frameCount(2206), 3);
        QCOMPARE(logMel.frameCount(36'000LL * 44100), 36'000 * 40);
        QCOMPARE(logMel.samplesFor({0, 2}), (SampleSpan{551 - 1102, 1654 - 1102 + 2205}));
        QVERIFY(logMel.samplesFor({7, 7}).isEmpty());
    }

    void framesDoNotDriftInAnHour()
    {
        constexpr std::int64_t lastSecond = 3599;
        const auto signal = sineWithPulses(44100, 1, {0.5125});
        const auto late = featuresOf(paper, {lastSecond * 40, 3600LL * 40}, readerOf(signal, lastSecond * 44100));
        QVERIFY(late == featuresOf(paper, {0, 40}, readerOf(signal)));
        QCOMPARE((std::ranges::max_element(late) - late.begin()) / paper.bands, 20);
    }

    void levelsAreAgainstFullScale()
    {
        const auto loudest = [](double amplitude) {
            return std::ranges::max(featuresOf(paper, {10, 11}, readerOf(sine(44100, 1, 1000, amplitude))));
        };
        VERIFY_NEAR(loudest(1), 1, 2.0 / 50);
        VERIFY_NEAR(loudest(0.1) - loudest(0.001), 40.0 / 50, 1e-4);
        QCOMPARE(loudest(1000), 1.0F);
        const std::vector<float> silent(3 * 40, LogMel::silence);
        QVERIFY(featuresOf(paper, {0, 3}, readerOf({})) == silent);
        QVERIFY(featuresOf(paper, {0, 3}, readerOf(std::vector<float>(5000, NAN))) == silent);
    }

    void featuresDoNotDependOnBlocksOrThreads()
    {
        const auto signal = noise(44100, 0.5);
        std::vector<std::future<std::vector<float>>> blocks;
        for (const FrameSpan frames : {FrameSpan{0, 1}, {1, 8}, {8, 8}, {8, 21}, {21, 40}})
            blocks.push_back(std::async(std::launch::async, featuresOf, paper, frames, readerOf(signal)));
        std::vector<float> joined;
        for (auto& block : blocks)
            std::ranges::copy(block.get(), std::back_inserter(joined));
        QVERIFY(joined == featuresOf(paper, {0, 40}, readerOf(signal)));
    }

    void refusesImpossibleRequests()
    {
        for (const MelSettings& settings :
             {MelSettings{}, {8000, 1, 40, 40}, {8000, 1 << 30, 40, 40}, {8000, 400, 0, 40}, {8000, 400, 40, -1}})
            VERIFY_CONTAINS(errorFrom([&] { const LogMel logMel(settings); }), "Cannot compute");
        std::vector<float> tooShort(100);
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, LogMel(paper).compute({0, 1}, tooShort, tooShort));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, computeSpectrogram({0, 0, 1, 64}, readerOf(tooShort)));
        VERIFY_CONTAINS(errorFrom([&] { computeSpectrogram({0, 1, 1, 0}, readerOf(tooShort)); }), "A window must have");
    }

    void spectrogramIsTheLoudestOfItsWindows()
    {
        const auto signal = noise(200'000, 0.5);
        const auto levels = computeSpectrogram({-128, 64, 3000, 64}, readerOf(signal));
        QCOMPARE(levels.size(), 3000U * 33);
        // The columns around 1024 and 2048 straddle two reads.
        for (const int column : {0, 2, 1023, 1024, 1025, 2048, 2049, 2999}) {
            const auto first = naivePower(readerOf(signal), -128 + column * 64 + 16 - 32, 64);
            const auto second = naivePower(readerOf(signal), -128 + column * 64 + 48 - 32, 64);
            for (int bin = 0; bin < 33; ++bin) {
                const double decibels = 10 * std::log10(std::max(first[bin], second[bin]));
                VERIFY_NEAR(levels[column * 33 + bin], std::max(0.0, 255 + 2 * decibels), 0.501);
            }
        }
    }

    void spectrogramPutsAFullScaleSineAtTheTop()
    {
        const auto levels = computeSpectrogram({4000, 256, 1, 512}, readerOf(sine(16000, 1, 1000, 1)));
        QCOMPARE(levels[32], 255);
        QCOMPARE(levels[33], 255 - 12);
        QVERIFY(levels[100] < 10);
    }

    void aShortPulseIsVisibleAtEveryZoom()
    {
        constexpr int bins = 513;
        constexpr int pulseBin = 1000 * 1024 / 44100;
        for (const double time : {0.5, 0.50371, 0.5109}) {
            const auto signal = sineWithPulses(44100, 1, {time});
            const auto pulse = static_cast<std::int64_t>(time * 44100);
            for (const std::int64_t zoom : {1, 16, 511, 512, 513, 1000, 4096, 1 << 16, 1 << 19}) {
                const auto levels = computeSpectrogram({pulse / zoom * zoom, zoom, 3, 1024}, readerOf(signal));
                // The pulse measures -23 dB in the middle of a window, and 6 dB less between two.
                QVERIFY(levels[pulseBin] >= 255 - 2 * 30);
                QVERIFY(zoom < 1024 || levels[2 * bins + pulseBin] < 255 - 2 * 60);
            }
        }
    }

    void spectrogramReadsInPiecesAndCanBeStopped()
    {
        int reads = 0;
        std::size_t longest = 0;
        const auto reader = [&](std::int64_t /*start*/, std::span<float> samples) {
            longest = std::max(longest, samples.size());
            if (++reads == 3)
                throw Cancelled();
        };
        QVERIFY_THROWS_EXCEPTION(Cancelled, computeSpectrogram({0, 1 << 28, 256, 1024}, reader));
        QVERIFY(longest < 1 << 20);
    }
};

QTEST_GUILESS_MAIN(SpectralTest)
#include "spectral_test.moc"
