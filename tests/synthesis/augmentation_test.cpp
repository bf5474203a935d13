#include "playback/tones.h"
#include "support/test_support.h"
#include "synthesis/augmentation.h"
#include "synthesis/levels.h"

#include <future>

using namespace earmark;
using namespace earmark::test;
using Kind = Augmentation::Kind;

namespace {

std::span<const float> between(const std::vector<float>& samples, int rate, double start, double end)
{
    return std::span(samples).subspan(std::lround(start * rate), std::lround((end - start) * rate));
}

double decibelsOf(std::span<const float> samples)
{
    return 20 * std::log10(rmsOf(samples));
}

std::vector<float> toneAt(double decibels, int rate, double seconds)
{
    return sine(rate, seconds, 1000, std::numbers::sqrt2 * amplitudeOf(decibels));
}

} // namespace

class AugmentationTest : public QObject {
    Q_OBJECT

private slots:
    void burstsMoveWithTheirLabels_data()
    {
        QTest::addColumn<int>("rate");
        QTest::addColumn<int>("index");
        QTest::addColumn<double>("scale");
        QTest::addColumn<double>("hertz");
        const std::vector<std::pair<double, double>> expected = {{1 / 0.81, 1000}, {1 / 0.93, 1000}, {1 / 1.07, 1000},
                                                                 {1 / 1.18, 1000}, {1, 890.90},      {1, 943.87},
                                                                 {1, 1059.46},     {1, 1122.46}};
        for (const int rate : {22050, 44100}) {
            for (int index = 0; index < std::ssize(expected); ++index)
                QTest::addRow("%d Hz, %d", rate, index)
                    << rate << index << expected[index].first << expected[index].second;
        }
    }

    void burstsMoveWithTheirLabels()
    {
        QFETCH(const int, rate);
        QFETCH(const int, index);
        QFETCH(const double, scale);
        QFETCH(const double, hertz);
        const Augmentation augmentation = paperAugmentations()[index];
        QCOMPARE(timeScale(augmentation), scale);

        std::vector<float> input(std::size_t{6} * rate);
        for (const double onset : {0.4, 4.9})
            std::ranges::copy(sine(rate, 0.7, 1000, 0.5), input.begin() + std::lround(onset * rate));
        const auto output = augmented(input, rate, augmentation);
        QCOMPARE(std::ssize(output), std::lround(6 * rate * scale));

        for (const double onset : {0.4, 4.9}) {
            const double from = (onset - 0.3) * scale;
            const auto around = between(output, rate, from, (onset + 1) * scale);
            const auto isLoud = [](float sample) { return std::abs(sample) > 0.2; };
            const auto first = std::ranges::find_if(around, isLoud);
            const auto last = std::find_if(around.rbegin(), around.rend(), isLoud).base();
            VERIFY_NEAR(from + static_cast<double>(first - around.begin()) / rate, onset * scale, 0.015);
            VERIFY_NEAR(from + static_cast<double>(last - around.begin()) / rate, (onset + 0.7) * scale, 0.015);
            VERIFY_NEAR(pitchOf(middleHalf({first, last}), rate), hertz, 2);
            VERIFY_NEAR(rmsOf(middleHalf({first, last})), 0.5 / std::numbers::sqrt2, 0.02);
        }
    }

    void steadyLevelsFollowTheCurves()
    {
        struct Row {
            double input, film, music;
        };
        for (const Row& row : {Row{-100, -100, -100}, Row{-80, -77, -74}, Row{-70, -64, -58}, Row{-55, -49, -43},
                               Row{-43, -37, -37}, Row{-37, -34, -34}, Row{-31, -31, -31}, Row{-26, -26, -26},
                               Row{-16, -21, -21}, Row{-6, -20.5, -20.5}, Row{4, -20, -20}}) {
            const auto tone = toneAt(row.input, 16000, 0.5);
            VERIFY_NEAR(decibelsOf(augmented(tone, 16000, {Kind::FilmCompression})), row.film, 0.05);
            VERIFY_NEAR(decibelsOf(augmented(tone, 16000, {Kind::MusicCompression})), row.music, 0.05);
        }
    }

    void theGainAttacksAndDecays()
    {
        constexpr int rate = 16000;
        auto input = toneAt(-26, rate, 5);
        std::ranges::copy(toneAt(-16, rate, 1), input.begin() + rate);
        const auto output = augmented(input, rate, {Kind::FilmCompression});
        const auto gainAt = [&](double time) {
            return decibelsOf(between(output, rate, time - 0.001, time + 0.001)) -
                   decibelsOf(between(input, rate, time - 0.001, time + 0.001));
        };
        // From -26 to -16 dB the curve takes off half of each dB. In its time constant, the envelope covers 1 - 1/e.
        const auto gainWhenCovered = [](double share) {
            return -10 * std::log10(std::lerp(1, amplitudeOf(10), share));
        };
        VERIFY_NEAR(gainAt(0.99), 0, 0.01);
        VERIFY_NEAR(gainAt(1.1), gainWhenCovered(1 - 1 / std::numbers::e), 0.05);
        VERIFY_NEAR(gainAt(1.99), -5, 0.01);
        VERIFY_NEAR(gainAt(2.3), gainWhenCovered(1 / std::numbers::e), 0.05);
        VERIFY_NEAR(gainAt(4.9), 0, 0.01);
    }

    void silenceOfAnyLengthStaysSilent()
    {
        for (const Augmentation& augmentation : paperAugmentations()) {
            for (const int length : {0, 1, 100, 1024, 5000}) {
                const std::vector<float> expected(std::lround(length * timeScale(augmentation)));
                QCOMPARE(augmented(std::vector<float>(length), 22050, augmentation), expected);
            }
        }
    }

    void threadsGiveTheSameSamples()
    {
        const auto input = noise(22050, 0.3);
        for (const Augmentation& augmentation : paperAugmentations()) {
            const auto work = [&] { return augmented(input, 22050, augmentation); };
            auto other = std::async(std::launch::async, work);
            const auto output = work();
            QCOMPARE(output, other.get());
            QVERIFY(largestDifference(output, input) > 0.01);
        }
    }
};

QTEST_GUILESS_MAIN(AugmentationTest)
#include "augmentation_test.moc"
