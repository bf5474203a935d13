#include "sound_project.h"
#include "support/test_support.h"
#include "teaching/similar_sounds.h"

using namespace earmark;
using namespace earmark::test;

class SimilarTest : public QObject {
    Q_OBJECT

    static std::vector<SimilarSound> search(const SoundProject& made, SecondSpan time,
                                            std::optional<FrequencyBand> band = {})
    {
        const auto recordings = made.project.recordings();
        return findSimilarSounds({1, recordings.front().samples(time), band}, recordings, std::nullopt, 10);
    }

private slots:
    void findsTheSameShapeAtAnyScale_data()
    {
        QTest::addColumn<int>("rate");
        QTest::addColumn<double>("seconds");
        QTest::addColumn<double>("hertz");
        QTest::addColumn<double>("tolerance");
        QTest::newRow("a bat") << 384'000 << 0.01 << 40'000.0 << 0.002;
        QTest::newRow("a bird") << 44'100 << 0.15 << 3000.0 << 0.015;
        QTest::newRow("a breath") << 8000 << 2.0 << 500.0 << 0.03;
        QTest::newRow("a lorry") << 2000 << 60.0 << 200.0 << 0.5;
    }

    void findsTheSameShapeAtAnyScale()
    {
        QFETCH(const int, rate);
        QFETCH(const double, seconds);
        QFETCH(const double, hertz);
        QFETCH(const double, tolerance);
        const auto from = [&](double lengths) { return SecondSpan{lengths * seconds, (lengths + 1) * seconds}; };
        SoundProject made;
        made.add(rate, 4 * seconds, {{from(1), hertz, 2 * hertz}});
        const Recording other =
            made.add(rate, 8 * seconds, {{from(1), 2 * hertz, hertz}, {from(5.37), hertz, 2 * hertz, 0.03}});

        const auto matches = search(made, from(1));
        QCOMPARE(matches.at(0).recordingId, other.id);
        VERIFY_NEAR(other.seconds(matches[0].span.start), from(5.37).start, tolerance);
        VERIFY_NEAR(other.seconds(matches[0].span.end), from(5.37).end, tolerance);
        QVERIFY(matches[0].similarity > 0.7 && matches[0].similarity <= 1);
        QVERIFY(matches.at(1).similarity < matches[0].similarity - 0.1);
    }

    void aMatchHoldsAClickThatIsShorterThanAFrame()
    {
        SoundProject made;
        made.add(48'000, 1, {{{0.3, 0.303}, 9000, 9000, 0.5}});
        const Recording other = made.add(48'000, 1, {{{0.608, 0.611}, 9000, 9000, 0.5}});
        const SecondSpan found = other.seconds(search(made, {0.3, 0.303}).at(0).span);
        QVERIFY(found.start <= 0.608 && found.end >= 0.611 && found.length() < 0.03);
    }

    void sampleRatesMayBeMixed()
    {
        SoundProject made;
        made.add(96'000, 2, {{{0.5, 0.9}, 1000, 3000}});
        for (const int rate : {8000, 44'100, 192'000})
            made.add(rate, 2, {{{0.2, 0.6}, 3000, 1000}, {{1.2, 1.6}, 1000, 3000}});
        const auto matches = search(made, {0.5, 0.9});
        for (const SimilarSound& match : std::span(matches).first(3)) {
            VERIFY_NEAR(made.project.recordings().at(match.recordingId - 1).seconds(match.span.start), 1.2, 0.02);
            QVERIFY(match.similarity > 0.8);
        }
    }

    void onlyTheBandCounts()
    {
        SoundProject made;
        made.add(16'000, 6,
                 {{{1, 1.4}, 500, 700}, {{1, 1.4}, 5000, 4000}, {{3, 3.4}, 500, 700}, {{5, 5.4}, 5000, 4000}});
        VERIFY_NEAR(search(made, {1, 1.4}, FrequencyBand{400, 800}).at(0).span.start / 16'000.0, 3, 0.02);
        VERIFY_NEAR(search(made, {1, 1.4}, FrequencyBand{3800, 5200}).at(0).span.start / 16'000.0, 5, 0.02);
    }

    void matchesOverlapNeitherTheExampleNorEachOther()
    {
        SoundProject made;
        const Recording recording = made.add(8000, 12, {{{1, 6}, 900, 1000}});
        const auto matches = search(made, {2, 2.7});
        std::vector<SampleSpan> spans = {recording.samples({2, 2.7})};
        for (const SimilarSound& match : matches) {
            QVERIFY(SampleSpans(spans).within(match.span).isEmpty());
            spans.push_back(match.span);
        }
        QVERIFY(matches.size() >= 3);
        QVERIFY(std::ranges::is_sorted(matches, std::greater(), &SimilarSound::similarity));
    }

    void anExampleThatCannotBeSearchedForIsExplained()
    {
        SoundProject made;
        Recording recording = made.add(8000, 3, {{{2, 2.5}, 900, 1000}}, 0);
        VERIFY_CONTAINS(errorFrom([&] { search(made, {0.2, 0.5}); }), "r1.wav: nothing in the example stands out");
        VERIFY_CONTAINS(errorFrom([&] { search(made, {2, 2.5}, FrequencyBand{9000, 12'000}); }), "no frequencies");
        VERIFY_CONTAINS(errorFrom([&] { search(made, {4, 5}); }), "outside");
        recording.fingerprint = "abcd";
        VERIFY_CONTAINS(errorFrom([&] { findSimilarSounds({1, {0, 100}}, {recording}, {}, 1); }), "not indexed");
    }

    void aMissingFileIsReportedAndPassedOver()
    {
        SoundProject made;
        const Recording present = made.add(8000, 2, {{{0.5, 1}, 700, 1000}});
        Recording gone = present;
        gone.id = 2;
        gone.path = made.at("gone.wav");
        gone.fingerprint = "abcd";
        buildIndex({gone, present}, {}, {}, made.reporter);
        QCOMPARE(made.reporter.failures.size(), 1);
        VERIFY_CONTAINS(made.reporter.failures.front(), "gone.wav");
        QVERIFY(isIndexed(present, {}) && !isIndexed(gone, {}));
        const auto matches = findSimilarSounds({1, present.samples({0.5, 1})}, {present, gone}, {}, 5);
        QCOMPARE(std::ranges::count(matches, gone.id, &SimilarSound::recordingId), 0);
    }
};

QTEST_GUILESS_MAIN(SimilarTest)
#include "similar_test.moc"
