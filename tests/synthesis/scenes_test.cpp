#include "playback/tones.h"
#include "support/test_support.h"
#include "synthesis/levels.h"
#include "synthesis/random.h"
#include "synthesis/scene_synthesizer.h"

#include <future>
#include <set>

using namespace earmark;
using namespace earmark::test;

namespace {

constexpr int rate = 8000;

std::vector<float> joined(const std::vector<std::vector<float>>& parts)
{
    std::vector<float> all;
    for (const auto& part : parts)
        all.insert(all.end(), part.begin(), part.end());
    return all;
}

std::vector<float> steady(double seconds, float value)
{
    std::vector<float> samples(std::lround(seconds * rate), value);
    return samples;
}

/// A class for each list of sounds.
SoundBank bankOf(const std::vector<std::vector<std::vector<float>>>& classes)
{
    SoundBank bank{rate};
    for (const auto& sounds : classes) {
        bank.classes.append(QString::number(bank.classes.size()));
        auto& shelf = bank.sounds.emplace_back();
        for (const auto& samples : sounds)
            shelf.push_back(audibleSound(samples, rate).value());
    }
    return bank;
}

std::span<const float> samplesIn(const Scene& scene, SampleSpan span)
{
    return std::span(scene.samples).subspan(span.start, span.length());
}

SampleSpan firstEvent(const Scene& scene)
{
    return scene.present.front().spans().at(0);
}

} // namespace

class ScenesTest : public QObject {
    Q_OBJECT

private slots:
    void silencesAndQuietTailsAreNotAudible()
    {
        const auto sound = audibleSound(joined({steady(1, 0), steady(0.5, 0.5), steady(0.1, 0), steady(0.4, 0.02),
                                                steady(0.3, 0), steady(0.2, 0.5), steady(2, 0.01)}),
                                        rate);
        QCOMPARE(sound.value().audible, SampleSpans({{0, 8000}, {10400, 12000}}));
        QCOMPARE(sound.value().samples.size(), 12000U);
        QVERIFY(!audibleSound(noise(rate, 5e-5), rate));
        QVERIFY(!audibleSound({}, rate));
    }

    void labelsLieExactlyWhereThereIsSound()
    {
        const auto bursts = joined({steady(2, 0), steady(0.01, 0.3), steady(6, 0), steady(0.7, 0.3), steady(0.3, 0.001),
                                    steady(0.4, 0.2), steady(3, 0)});
        for (const double seconds : {0.5, 5.0, 12.3}) {
            const SceneSynthesizer synthesizer(bankOf({{bursts}}), {seconds});
            for (int index = 0; index < 30; ++index) {
                const Scene scene = synthesizer.scene(1, index);
                QCOMPARE(std::ssize(scene.samples), std::lround(seconds * rate));
                const SampleSpans& present = scene.present.front();
                QVERIFY(!present.isEmpty());
                QCOMPARE(std::ssize(scene.samples) - std::ranges::count(scene.samples, 0), present.length());
                for (const SampleSpan& span : present)
                    QCOMPARE(std::ranges::count(samplesIn(scene, span), 0), 0);
            }
        }
    }

    void eachLabelNamesTheSoundThatIsThere()
    {
        const std::vector<double> pitches = {400, 1000, 1600, 2200, 2800};
        std::vector<std::vector<std::vector<float>>> classes;
        classes.reserve(pitches.size());
        for (const double pitch : pitches)
            classes.push_back({sine(rate, 6, pitch, 0.1)});
        const SceneSynthesizer synthesizer(bankOf(classes), {});
        std::set<int> counts;
        std::set<std::int64_t> seconds;
        for (int index = 0; index < 30; ++index) {
            const Scene scene = synthesizer.scene(2, index);
            int count = 0;
            for (std::size_t classIndex = 0; classIndex < pitches.size(); ++classIndex) {
                const SampleSpans& present = scene.present[classIndex];
                const SampleSpan span = present.isEmpty() ? SampleSpan{0, 40000} : present.spans().front();
                VERIFY_NEAR(amplitudeAt(samplesIn(scene, span), rate, pitches[classIndex]), present.isEmpty() ? 0 : 0.1,
                            0.001);
                count += static_cast<int>(present.spans().size());
                seconds.insert(present.length() / rate);
            }
            counts.insert(count);
        }
        QCOMPARE(counts, (std::set{1, 2, 3}));
        QCOMPARE(seconds, (std::set<std::int64_t>{0, 1, 2, 3, 4}));
    }

    void aLongSceneHasEventsInEveryFiveSeconds()
    {
        const Scene scene = SceneSynthesizer(bankOf({{steady(0.01, 0.1)}}), {60}).scene(3, 0);
        const auto& events = scene.present.front().spans();
        QCOMPARE(events.size(), 12U);
        for (int slot = 0; slot < 12; ++slot)
            QCOMPARE(events[slot].start / 40000, slot);
    }

    void levelsFollowTheBank()
    {
        const SceneSynthesizer synthesizer(bankOf({{steady(0.1, 0.16), steady(0.1, 0.24)}}), {0.5});
        std::vector<float> differences;
        double sum = 0;
        for (int index = 0; index < 1000; ++index) {
            const Scene scene = synthesizer.scene(4, index);
            differences.push_back(middleHalf(samplesIn(scene, firstEvent(scene))).front() - 0.2F);
            sum += differences.back();
            QVERIFY(largestStep(scene.samples) < 0.03);
        }
        VERIFY_NEAR(sum / 1000, 0, 0.004);
        VERIFY_NEAR(rmsOf(differences), 0.04, 0.003);
    }

    void levelsStayPositiveAndNothingClips()
    {
        const auto faint = steady(1, 0.001);
        const SceneSynthesizer synthesizer(bankOf({{faint, steady(1, 0.9)}, {faint}, {faint}}), {0.5});
        double loudest = 0;
        for (int index = 0; index < 100; ++index) {
            const Scene scene = synthesizer.scene(5, index);
            QVERIFY(scene.samples[2000] > 0.02);
            loudest = std::max(loudest, peakOf(scene.samples));
        }
        VERIFY_NEAR(loudest, 0.99, 1e-6);
    }

    void eventsStandOverALoopedBackgroundByTheSnr()
    {
        SoundBank bank = bankOf({{sine(rate, 1, 2000, 0.5)}});
        bank.backgrounds = {sine(rate, 1.3123, 100, 0.01)};
        const SceneSynthesizer synthesizer(bank, {.snr = {{6, 12}}});
        std::set<long> decibels;
        for (int index = 0; index < 30; ++index) {
            const Scene scene = synthesizer.scene(6, index);
            const SampleSpan event = firstEvent(scene);
            decibels.insert(std::lround(20 * std::log10(amplitudeAt(samplesIn(scene, event), rate, 2000) / 0.01)));
            const auto rest = samplesIn(scene, event.start > 16000 ? SampleSpan{0, 16000} : SampleSpan{24000, 40000});
            VERIFY_NEAR(rmsOf(rest), 0.01 / std::numbers::sqrt2, 0.0003);
            QVERIFY(largestStep(rest) < 0.0015);
        }
        QVERIFY(decibels.size() >= 6 && *decibels.begin() >= 6 && *decibels.rbegin() <= 12);
    }

    void anSnrAloneBringsNoiseOfVariedColourAndLevel()
    {
        const SceneSynthesizer synthesizer(bankOf({{sine(rate, 0.5, 1000, 0.5)}}), {.snr = {{20, 20}}});
        std::set<double> levels;
        std::set<double> roughness;
        for (int index = 0; index < 30; ++index) {
            const Scene scene = synthesizer.scene(7, index);
            const SampleSpan event = firstEvent(scene);
            const auto rest = samplesIn(scene, event.start > 16000 ? SampleSpan{0, 16000} : SampleSpan{24000, 40000});
            VERIFY_NEAR(20 * std::log10(rmsOf(samplesIn(scene, event)) / rmsOf(rest)), 20, 1.5);
            levels.insert(rmsOf(rest));
            roughness.insert(largestStep(rest) / rmsOf(rest));
        }
        QVERIFY(*levels.rbegin() > 8 * *levels.begin());
        QVERIFY(*roughness.rbegin() > 8 * *roughness.begin());
    }

    void aSceneDependsOnSeedAndIndexAlone()
    {
        const SceneSynthesizer synthesizer(bankOf({{noise(30000, 0.2)}, {noise(9000, 0.1)}}), {.snr = {{0, 9}}});
        auto other = std::async(std::launch::async, [&] { return synthesizer.scene(8, 1); });
        const Scene scene = synthesizer.scene(8, 1);
        QVERIFY(synthesizer.scene(8, 2).samples != scene.samples);
        QVERIFY(synthesizer.scene(9, 1).samples != scene.samples);
        QVERIFY(synthesizer.scene(8 + (1ULL << 32U), 1).samples != scene.samples);
        QVERIFY(other.get().samples == scene.samples);
        // The standard fixes the engine's first two numbers for this seed, which are 3499211612 and 581869302.
        QCOMPARE(Random(5489).whole(0, 999), ((3499211612ULL << 32U) + 581869302) % 1000);
    }
};

QTEST_GUILESS_MAIN(ScenesTest)
#include "scenes_test.moc"
